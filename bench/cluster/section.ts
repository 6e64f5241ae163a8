import { randomUUID } from "node:crypto";
import { pino } from "pino";
import { connectRedis, RedisConnection } from "../../server/cluster/redis.ts";
import { LIST_KEY, MISSES_TO_FAIL } from "../../server/cluster/scripts.ts";
import { positionOf } from "../../server/rooms/room-list.ts";
import type { RoomSummary } from "../../server/rooms/room-summary.ts";
import { redisUrl, startRedis } from "../../tests/services/support/redis.ts";
import type { Figure } from "../section.ts";
import { madeUpCard, MadeUpProcess } from "./made-up-process.ts";

const [FEW, MANY] = [500, 50_000];
const CARDS_PER_PROCESS = 100;
const PAGE = 100;
/** The clusters take turns, a call each, so that a slow moment of the machine falls on all of them. */
const [WARM_UP, ROUNDS] = [200, 1000];
const EPOCH_MS = Date.UTC(2030, 0);

/** A Redis of its own, with made-up processes that share one connection to it. */
interface MadeUpCluster {
  readonly redis: RedisConnection;
  readonly live: readonly MadeUpProcess[];
  /** It asks for the pages and the matches. It holds no card, so every match is forwarded. */
  readonly asker: MadeUpProcess;
  readonly middle: string;
  /** The code of the best vacancy in a live process. */
  readonly best: string;
}

const cleanups: (() => unknown)[] = [];

/** The dead process has every second card, and among them the newest, and the best vacancy. */
async function openCluster(cards: number, hasDead: boolean): Promise<MadeUpCluster> {
  const service = await startRedis();
  const redis = new RedisConnection(await connectRedis(redisUrl(service.port), pino({ enabled: false })));
  cleanups.push(
    () => redis.presence.shutdown(),
    () => service.close(),
  );
  const all = Array.from({ length: cards }, (_, index) => madeUpCard(EPOCH_MS + index));
  const isDead = (index: number): boolean => hasDead && (index < cards / 2 ? index % 2 === 0 : index % 2 === 1);
  const held = all.filter((_, index) => !isDead(index));
  const join = (summaries: RoomSummary[]): Promise<MadeUpProcess> => new MadeUpProcess(redis, summaries).join();
  const live = [];
  for (let from = 0; from < held.length; from += CARDS_PER_PROCESS)
    live.push(await join(held.slice(from, from + CARDS_PER_PROCESS)));
  if (hasDead) await (await join(all.filter((_, index) => isDead(index)))).kill();
  const [best, middle] = [held[0], held[held.length >> 1]];
  if (!best || !middle || (await redis.client.zcard(LIST_KEY)) !== cards) throw new Error("Cards are missing");
  return { redis, live, asker: await join([]), middle: positionOf(middle), best: best.code };
}

async function readPage({ asker }: MadeUpCluster, after?: string): Promise<void> {
  if ((await asker.router.list({ limit: PAGE, after })).rooms.length !== PAGE) throw new Error("A page was short");
}

const CALLS: Record<string, (cluster: MadeUpCluster) => Promise<void>> = {
  "The first page": (cluster) => readPage(cluster),
  "A page from the middle": (cluster) => readPage(cluster, cluster.middle),
  async "A quick match"({ asker, best }) {
    const { code } = await asker.router.admit({ way: "quick", name: "", entryId: randomUUID() }, { address: "" });
    if (code !== best) throw new Error("A match missed the best vacancy");
  },
};

async function msFor(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

async function medianMs<Subject>(subjects: readonly Subject[], call: (subject: Subject) => Promise<void>) {
  const times = subjects.map((): number[] => []);
  for (let round = 0; round < WARM_UP + ROUNDS; round++)
    for (const [index, subject] of subjects.entries()) times[index]?.push(await msFor(() => call(subject)));
  return times.map((each) => each.slice(WARM_UP).sort((a, b) => a - b)[ROUNDS / 2] ?? NaN);
}

/** The CPU time that Redis itself spends on the work, and what it holds afterwards. */
async function redisCost({ redis }: MadeUpCluster, work: () => Promise<unknown>) {
  const read = async (): Promise<{ cpuMs: number; bytes: number }> => {
    const info = await redis.client.info();
    const field = (name: string): number => Number(new RegExp(`^${name}:(\\S+)`, "m").exec(info)?.[1]);
    return { cpuMs: 1000 * (field("used_cpu_sys") + field("used_cpu_user")), bytes: field("used_memory") };
  };
  const before = await read();
  await work();
  const after = await read();
  return { cpuMs: after.cpuMs - before.cpuMs, bytes: after.bytes };
}

async function beat({ live, asker }: MadeUpCluster): Promise<void> {
  for (const member of [...live, asker]) await member.heartbeat();
}

/** Over about 5,000 heartbeats, in which no card changes. */
async function heartbeatMicros(cluster: MadeUpCluster): Promise<number> {
  const beats = Math.ceil(5000 / cluster.live.length);
  const { cpuMs } = await redisCost(cluster, async () => {
    for (let count = 0; count < beats; count++) await beat(cluster);
  });
  return (1000 * cpuMs) / beats / (cluster.live.length + 1);
}

async function measureUpkeep(few: MadeUpCluster, many: MadeUpCluster, halfDead: MadeUpCluster): Promise<Figure[]> {
  const [fewMicros, manyMicros] = [await heartbeatMicros(few), await heartbeatMicros(many)];
  for (const member of many.live)
    member.summaries = member.summaries.map((card) => ({
      ...card,
      listing: card.listing && { ...card.listing, seconds: 5 },
    }));
  const refresh = await redisCost(many, () => beat(many));
  for (let missed = 0; missed < MISSES_TO_FAIL; missed++) await beat(halfDead);
  const sweep = await redisCost(halfDead, async () => {
    while (await halfDead.asker.nodes.sweep());
  });
  if ((await halfDead.redis.client.zcard(LIST_KEY)) !== MANY / 2) throw new Error("The sweep left the wrong cards");
  return [
    { name: "Redis CPU for a heartbeat, among 500 processes", value: manyMicros, unit: "µs" },
    { name: "  against one among 5", value: manyMicros / fewMicros, unit: "×", atMost: 2 },
    { name: "Redis CPU to post a changed card", value: (1000 * refresh.cpuMs) / MANY, unit: "µs" },
    { name: "Redis CPU to sweep a dead process's card", value: (1000 * sweep.cpuMs) / (MANY / 2), unit: "µs" },
    { name: "Redis memory at 50,000 cards", value: refresh.bytes / 1e6, unit: "MB" },
  ];
}

export async function measure(): Promise<Figure[]> {
  try {
    const few = await openCluster(FEW, false);
    const many = await openCluster(MANY, false);
    const halfDead = await openCluster(MANY, true);
    const figures: Figure[] = [];
    for (const [name, call] of Object.entries(CALLS)) {
      const [fewMs = NaN, manyMs = NaN, deadMs = NaN] = await medianMs([few, many, halfDead], call);
      figures.push(
        { name: `${name} at 500 cards`, value: fewMs, unit: "ms" },
        { name: "  at 50,000, against that", value: manyMs / fewMs, unit: "×", atMost: 2 },
        { name: "  at 50,000 with half in a dead process, against that", value: deadMs / fewMs, unit: "×", atMost: 2 },
      );
    }
    return [...figures, ...(await measureUpkeep(few, many, halfDead))];
  } finally {
    for (const cleanup of cleanups.splice(0)) await cleanup();
  }
}
