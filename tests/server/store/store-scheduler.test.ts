import { expect, test, vi } from "vitest";
import { giveWay } from "../../../server/store/batches.ts";
import { CONNECTIONS_PER_USE } from "../../../server/store/database.ts";
import { OVER_SHARE, StoreScheduler } from "../../../server/store/store-scheduler.ts";
import { until } from "../rooms/harness.ts";

const call = (method, address, waitedSeconds = 0n) => ({
  ...{ method, address, args: [] },
  askedNs: process.hrtime.bigint() - waitedSeconds * 1_000_000_000n,
});
const done = async () => "done";

test("a query that has waited too long is refused, but never a save, the journal or a claim", async () => {
  const scheduler = new StoreScheduler("sqlite");

  await expect(scheduler.run(call("runs", "a", 6n), done)).rejects.toThrow("the database is busy");
  for (const method of ["save", "writeRooms", "claimRoom", "revokeLeases", "sweepRooms"])
    expect(await scheduler.run(call(method, undefined, 6n), done)).toBe("done");
});

test("a call that works in batches lets another address's call through, and holds back its own address's", async () => {
  const scheduler = new StoreScheduler("sqlite");
  const ended = [];
  const ask = (name, address, work = done) => scheduler.run(call("runs", address), work).then(() => ended.push(name));
  const long = async () => {
    while (!ended.includes("other")) await giveWay();
  };
  await Promise.all([ask("long", "a", long), ask("own", "a"), ask("other", "b")]);

  expect(ended).toEqual(["other", "long", "own"]);
});

test("an address that has waited too long behind its own calls is told so", async (t) => {
  vi.useFakeTimers({ toFake: ["setTimeout", "setImmediate", "performance", "hrtime"] });
  t.onTestFinished(() => vi.useRealTimers());
  const scheduler = new StoreScheduler("sqlite");
  const slow = () => new Promise((resolve) => setTimeout(resolve, 40, "done"));
  const answers = Array.from({ length: 60 }, () =>
    scheduler.run(call("runs", "a"), slow).catch(({ message }) => message),
  );
  await vi.runAllTimersAsync();

  expect([await answers[0], await answers.at(-1)]).toEqual(["done", OVER_SHARE]);
});

test("on PostgreSQL, queries and claims that hang leave a connection for writes", async () => {
  const scheduler = new StoreScheduler("postgres");
  const hanging = [];
  for (const address of "abcdef") {
    for (const method of ["runs", "claimRoom"])
      void scheduler.run(call(method, address), () => new Promise(() => hanging.push(method)));
  }
  await until(() => hanging.length >= 2 * CONNECTIONS_PER_USE);

  expect(await scheduler.run(call("writeRooms"), done)).toBe("done");
  expect(hanging.toSorted()).toEqual(["claimRoom", "claimRoom", "runs", "runs"]);
});
