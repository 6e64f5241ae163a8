import { pino } from "pino";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { madeUpCard, MadeUpProcess } from "../../bench/cluster/made-up-process.ts";
import { ProcessChannel } from "../../server/cluster/process-channel.ts";
import { connectRedis, RedisConnection } from "../../server/cluster/redis.ts";
import { MISSES_TO_FAIL } from "../../server/cluster/scripts.ts";
import { redisUrl, startRedis } from "./support/redis.ts";

// No timer runs here. A process beats only when a test says so, and is frozen otherwise.

let service, redis;
beforeAll(async () => {
  service = await startRedis();
  redis = new RedisConnection(await connectRedis(redisUrl(service.port), pino({ enabled: false })));
});
beforeEach(() => redis.client.flushall());
afterAll(async () => {
  redis.presence.shutdown();
  await service.close();
});

const processWith = (...cards) => new MadeUpProcess(redis, cards).join();
const listedAt = async ({ registry }) => (await registry.page({ limit: 100 })).rooms.map(({ code }) => code);
const ownersOf = ({ registry }, { code, secrets, entries }) =>
  Promise.all([code, ...secrets, ...entries].map(async (alias) => (await registry.ownerOf(alias))?.id));
const matchAt = async ({ router }) => (await router.admit({ way: "quick", name: "" }, { address: "" })).code;

async function beat(times, ...processes) {
  for (let count = 0; count < times; count++)
    for (const each of processes) {
      await each.heartbeat();
      await each.nodes.sweep();
    }
}

test("stale vacancies cost no player a real one, and a room opens only when all are stale", async () => {
  const [real, ...gone] = [madeUpCard(9), madeUpCard(1), madeUpCard(2), madeUpCard(3)];
  const [asker, stale, killed, last] = await Promise.all([...gone, real].map((card) => processWith(card)));
  [asker.summaries, stale.summaries] = [[], []];
  await killed.kill();

  expect(await matchAt(asker)).toBe(real.code);
  last.summaries = [];
  expect(await matchAt(asker)).toMatch("a new room");
});

test("a waiting party in any process comes before an older one that is playing", async () => {
  const waiting = { ...madeUpCard(9), vacancy: "waiting" };
  const [first] = [await processWith(madeUpCard(1)), await processWith(madeUpCard(2), waiting)];

  expect(await matchAt(first)).toBe(waiting.code);
});

test("an owner that stops answering costs no player a real vacancy", async () => {
  const real = madeUpCard(9);
  const [frozen, asker] = [await processWith(madeUpCard(1)), await processWith(), await processWith(real)];
  await frozen.kill();
  await redis.presence.subscribe(`anchor:process:${frozen.nodes.ownId}`, () => undefined);

  expect(await matchAt(asker)).toBe(real.code);
});

test("players who find no vacancy go to one process from any, until it is killed or falls silent", async () => {
  const all = await Promise.all([processWith(), processWith(), processWith(), processWith()]);
  async function takeHost() {
    const rooms = await Promise.all(all.map(matchAt));
    const index = all.findIndex(({ nodes }) => rooms[0].endsWith(nodes.ownId));
    expect(index).not.toBe(-1);
    expect(new Set(rooms).size).toBe(1);
    return all.splice(index, 1)[0];
  }

  await (await takeHost()).kill();
  await takeHost();
  await beat(3, ...all);
  await takeHost();
});

test("a burst of quick matches is spread over the processes, in whole parties", async () => {
  const all = await Promise.all([processWith(), processWith(), processWith()]);
  const rooms = await Promise.all(Array.from({ length: 48 }, (_, index) => matchAt(all[index % 3])));

  expect(all.map(({ nodes }) => rooms.filter((room) => room.endsWith(nodes.ownId)).length)).toEqual([16, 16, 16]);
});

test("a process fails by the beats that it misses, however many others beat and whatever the wall clock does", async () => {
  const card = madeUpCard(1);
  const [frozen, ...others] = await Promise.all([processWith(card), processWith(), processWith(), processWith()]);
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(0);
  await beat(MISSES_TO_FAIL - 1, ...others);
  expect(await others[0].registry.ownerOf(card.code)).toEqual({ id: frozen.nodes.ownId, isReachable: false });

  await beat(1, ...others);
  expect(await listedAt(others[0])).toEqual([]);

  await beat(1, frozen);
  expect(await listedAt(others[0])).toEqual([card.code]);
  expect(await others[0].registry.ownerOf(card.code)).toEqual({ id: frozen.nodes.ownId, isReachable: true });
});

test("a process that wakes can neither overwrite nor remove its successor's card, nor bring it back", async () => {
  const card = madeUpCard(1);
  const frozen = await processWith(card);
  const successor = await processWith({ ...card, epoch: 2 });
  const expectKept = async () => {
    expect(await ownersOf(successor, card)).toEqual(Array(5).fill(successor.nodes.ownId));
    expect((await successor.registry.page({ limit: 9 })).rooms).toEqual([card.listing]);
  };

  await frozen.registry.post({ ...card, listing: { ...card.listing, spectators: 7 } });
  await expectKept();
  await beat(MISSES_TO_FAIL, successor);
  await beat(1, frozen);
  await expectKept();
  frozen.summaries = [];
  await beat(1, frozen);
  await expectKept();

  successor.summaries = [];
  await beat(1, successor);
  await frozen.registry.post(card);
  expect(await listedAt(successor)).toEqual([]);
});

test("a room that is restored under another short code is listed once, and its old code is free", async () => {
  const card = madeUpCard(1);
  await processWith(card);
  const { code, listing } = madeUpCard(2);
  const successor = await processWith({ ...card, code, listing, epoch: 2 });

  expect(await listedAt(successor)).toEqual([code]);
  expect([await successor.registry.claim(card.code), await successor.registry.claim(code)]).toEqual([true, false]);
});

test("a process that is closing first answers the calls that it has taken", async () => {
  let answer;
  const channel = new ProcessChannel(redis, "closing", { abandon: () => new Promise((resolve) => (answer = resolve)) });
  await channel.listen();
  const asked = new ProcessChannel(redis, "asking", {}).send("closing", "abandon", "CODE");
  await vi.waitUntil(() => answer, { timeout: 60_000, interval: 1 });
  const closed = vi.fn();
  const closing = channel.close().then(closed);
  await expect.poll(() => redis.client.pubsub("CHANNELS", "*closing"), { timeout: 60_000 }).toEqual([]);
  expect(closed).not.toHaveBeenCalled();

  answer(true);
  await closing;
  expect(await asked).toBe(true);
});

test("a card whose removal Redis has lost is removed again", async () => {
  const card = madeUpCard(1);
  const owner = await processWith();
  await redis.client.postCard(owner.nodes.ownId, card.secrets[0], 1, card.code, "");
  owner.registry.doubt();
  await beat(1, owner);

  expect(await owner.registry.ownerOf(card.code)).toBeUndefined();
});

test("a failed process leaves nothing behind that does not expire", async () => {
  const survivor = await processWith();
  await processWith(...Array.from({ length: 120 }, (_, index) => madeUpCard(index)));
  await beat(MISSES_TO_FAIL, survivor);
  await survivor.nodes.leave();

  const keys = await redis.client.keys("*");
  const lives = await Promise.all(keys.map((key) => redis.client.ttl(key)));
  expect(keys.filter((_key, index) => lives[index] < 0)).toEqual(["anchor:clock"]);
});
