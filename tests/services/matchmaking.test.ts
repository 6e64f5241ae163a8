import { expect, test } from "vitest";
import { requestEntry } from "../../client/net/api.ts";
import { HOST, serve, until } from "../server/rooms/harness.ts";
import { checkPaging } from "../server/rooms/paging.ts";
import { redisUrl, startRedis } from "./support/redis.ts";

const QUICK = { way: "quick", name: "Di" };

/** Two servers that start at once, on a Redis that no other test has used. */
async function twoServers(t, options = {}) {
  const redis = await startRedis();
  t.onTestFinished(() => redis.close());
  return Promise.all([0, 1].map(() => serve(t, { redisUrl: redisUrl(redis.port), ...options })));
}

test("a quick match that is repeated at each process, for a party's last seat, gets that seat every time", async (t) => {
  const [one, two] = await twoServers(t);
  const host = await two.enter(HOST);
  for (const name of ["Bo", "Cy"]) await two.join(host, name);
  await one.enter(HOST);
  const wish = { ...QUICK, entryId: "one-wish-to-play-0123456789" };
  const answers = [];
  for (const { server } of [one, two, one]) answers.push(await requestEntry(server.url, wish));

  expect(answers.map(({ code, seat }) => [code, seat])).toEqual(Array(3).fill([host.party.code, 3]));
});

test("quick matches made at once at both processes fill the same parties", async (t) => {
  const servers = await twoServers(t);
  const sessions = await Promise.all([0, 1, 2, 3, 4, 5, 6, 7].map((index) => servers[index % 2].enter(QUICK)));

  expect(new Set(sessions.map(({ party }) => party.code)).size).toBe(2);
  expect(new Set(sessions.map(({ party, seat }) => party.code + seat)).size).toBe(8);
});

test.for([0, 1])("a party that has just broken up in process %i costs nobody a seat in the other", async (index, t) => {
  const servers = await twoServers(t);
  const [here, there] = [servers[index], servers[1 - index]];
  const gone = await here.enter(HOST);
  const host = await there.enter(HOST);
  gone.leave();
  await until(() => here.server.rooms.summaries.every(({ vacancy }) => !vacancy));

  for (const { server } of servers) expect((await requestEntry(server.url, QUICK)).code).toBe(host.party.code);
});

test("a seat that has just been freed is found through the other process", async (t) => {
  const [one, two] = await twoServers(t);
  const host = await two.enter(HOST);
  const friends = [];
  for (let count = 0; count < 3; count++) friends.push(await one.enter(QUICK));
  await until(() => host.party.seats.length === 4);
  friends[0].leave();
  await until(() => host.party.seats.length === 3);

  expect((await one.enter(QUICK)).party.code).toBe(host.party.code);
});

test("a guest whom one party has removed gets a seat in another process's party", async (t) => {
  const [one, two] = await twoServers(t);
  const [strict, kind] = [await one.enter(HOST), await two.enter(HOST)];
  const wish = { ...QUICK, guestToken: "an-unwelcome-guest-0123456789" };
  const removed = await one.enter(wish);
  strict.send({ type: "remove", seat: removed.seat });
  await until(() => removed.refusal);

  expect((await one.enter(wish)).party.code).toBe(kind.party.code);
});

test("new rooms and matches pass a full process, until all are full", async (t) => {
  const [one] = await twoServers(t, { limits: { rooms: 1 } });
  await one.enter({ ...HOST, isPublic: false });
  expect((await one.enter(QUICK)).seat).toBe(0);

  await expect(one.enter(HOST)).rejects.toMatchObject({ refusal: "serverFull" });
});

test("the list of every process's rooms comes in pages, through any of them", async (t) =>
  checkPaging(await twoServers(t)));
