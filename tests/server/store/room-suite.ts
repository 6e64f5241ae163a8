import { expect, test } from "vitest";
import { finalRow } from "../../../server/recovery/room-row.ts";
import { runSaveOf } from "../../../server/store/saves.ts";
import { storeWith, win } from "./store-suite.ts";

const [A, B, C] = ["a", "b", "c"].map((owner) => ({ owner, place: `place of ${owner}` }));

const rowOf = (id, change = {}) => ({
  ...finalRow({ short: `${id}1`, seat: `${id}2`, watch: `${id}3` }, 0),
  ...{ state: "open", owner: A.owner, runId: `run of ${id}`, ticks: 0, holdMs: 1000, ...change },
});
const checkpoint = (id, revision, change) => ({
  id,
  epoch: 0,
  revision,
  checkpoint: `#${revision}`,
  row: rowOf(id, change),
});
const inputs = (id, end, text) => ({ inputs: { runId: `run of ${id}`, end, base64: btoa(text) } });
const append = (id, end, text, epoch = 0) => ({ id, epoch, revision: epoch === 0 ? 1 : 0, ...inputs(id, end, text) });

/** The tests of rooms and leases that run on both databases. */
export function roomSuite(newLocation) {
  async function open(...writes) {
    const store = await storeWith(await newLocation());
    await store.writeRooms(A, writes);
    const claim = async (holder, id) => {
      const claimed = await store.claimRoom(holder, (await store.findRoom(`${id}2`)).row);
      return claimed && { ...claimed, log: Buffer.from(claimed.inputs).toString() };
    };
    return { store, claim };
  }

  test("a room can be claimed only once its owner's lease is revoked, and by only one of two that race", async () => {
    const { store, claim } = await open(checkpoint("r", 1));
    expect(await claim(B, "r")).toBeUndefined();
    const [seen] = await store.watchLeases(B);
    await store.writeRooms(A, []);
    expect(await store.revokeLeases(seen), "a lease that has been renewed since").toBe(0);
    expect(await store.revokeLeases((await store.watchLeases(B))[0])).toBe(1);

    const claims = (await Promise.all([claim(B, "r"), claim(C, "r")])).filter(Boolean);
    expect(claims).toMatchObject([{ checkpoint: "#1", row: { epoch: 1, attempts: 1 } }]);
  });

  test("writes that are repeated, overlap or come late give the same log and the latest checkpoint", async () => {
    const { store, claim } = await open({ ...checkpoint("r", 1), ...inputs("r", 2, "ab") });
    const later = { ...checkpoint("r", 3), ...inputs("r", 7, "cdefg") };
    for (const write of [
      append("r", 4, "cd"),
      append("r", 4, "cd"),
      append("r", 5, "cde"),
      later,
      checkpoint("r", 2),
      later,
    ])
      await store.writeRooms(A, [write]);
    await store.revokeLeases({ place: A.place });

    expect(await claim(B, "r")).toMatchObject({ checkpoint: "#3", log: "abcdefg" });
  });

  test("a process that lost its lease writes nothing to a room that was claimed, and keeps one that was not", async () => {
    const run = win();
    const { store, claim } = await open(checkpoint("taken", 1, { runId: run.id }), checkpoint("kept", 1));
    const { term } = await store.writeRooms(A, []);
    await store.revokeLeases({ owner: A.owner });
    await claim(B, "taken");

    const stale = {
      ...checkpoint("taken", 2, { runId: run.id }),
      inputs: { runId: run.id, end: 1, base64: btoa("x") },
    };
    const answer = await store.writeRooms(A, [stale, checkpoint("kept", 2)]);
    expect(await store.save(await runSaveOf(run, stale))).toBe("fenced");
    await store.save({ kind: "room", room: { ...stale, row: rowOf("taken", { state: "closed", owner: null }) } });

    expect(answer.lost).toEqual(["taken"]);
    expect(answer.term).not.toBe(term);
    expect(await store.run(run.id)).toBeUndefined();
    expect(await claim(B, "taken")).toMatchObject({ checkpoint: "#1", log: "" });
    expect(await claim(B, "kept")).toBeUndefined();
  });

  test("a run that is stored after its process has died leaves its room free", async () => {
    const run = win();
    const { store, claim } = await open(checkpoint("r", 1, { runId: run.id }));
    await store.revokeLeases({ place: A.place });
    await store.save(await runSaveOf(run, checkpoint("r", 2, { runId: run.id, owner: undefined })));

    expect(await claim(B, "r")).toMatchObject({ checkpoint: "#2" });
  });

  test("a new run's checkpoint, and closing the room, delete the log before", async () => {
    const { store, claim } = await open({ ...checkpoint("r", 1), ...inputs("r", 2, "ab") });
    await store.writeRooms(A, [checkpoint("r", 2, { runId: "second" })]);
    await store.writeRooms(A, [checkpoint("r", 3)]);
    await store.save({
      kind: "room",
      room: { id: "r", epoch: 0, revision: 4, row: rowOf("r", { state: "closed", owner: null }) },
    });

    expect(await claim(B, "r")).toMatchObject({ checkpoint: undefined, log: "" });
  });

  test("two processes advance the clock of up time no faster than one", async () => {
    const { store } = await open();
    const seen = [0, 0];
    for (let minute = 0; minute < 5; minute++)
      for (const process of [0, 1]) seen[process] = await store.advanceUpTime(minute ? seen[process] : 0, 60_000);

    expect(Math.max(...seen)).toBe(5 * 60_000);
  });

  test("a sweep gives the rooms whose time is up, then those past the limit with the least play, and never a live one", async () => {
    const waiting = (id, change) => checkpoint(id, 1, { owner: null, state: "saved", holdMs: 9000, ...change });
    const { store } = await open(
      checkpoint("live", 1),
      waiting("long", { ticks: 9000 }),
      waiting("short", { ticks: 10 }),
      waiting("due", { ticks: 500, holdMs: 2000 }),
      waiting("over", { state: "closed", holdMs: 1000 }),
    );
    const sweep = async (upTimeMs, most) => (await store.sweepRooms(upTimeMs, most))?.map(({ id }) => id);

    expect([await sweep(999, 3), await sweep(999, 1), await sweep(2000, 3)]).toEqual([
      undefined,
      ["short", "due"],
      ["due"],
    ]);
    expect(await store.findRoom("over1")).toBeUndefined();
  });
}
