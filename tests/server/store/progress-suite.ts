import { expect, test } from "vitest";
import { hashOfToken } from "../../../server/rooms/codes.ts";
import { runSaveOf } from "../../../server/store/saves.ts";
import { by, storeWith, win } from "./store-suite.ts";

/** A run in which each of these guests earned an award. */
const earning = (awards, change = {}) =>
  win({
    players: Object.entries(awards).map(([token, award], seat) => ({
      ...{ seat, name: token, fromTick: 0, guest: hashOfToken(token), award },
    })),
    ...change,
  });

const WON = { stage: 4, medals: ["win"] };

/** The tests of campaign progress that run on both databases. `newLocation` gives an empty database. */
export function progressSuite(newLocation) {
  test("progress is each player's best, and outlives the runs that earned it", async () => {
    const runs = [
      earning({ ada: { stage: 2, medals: [] }, bo: { stage: 1, medals: [] } }),
      earning({ ada: { stage: 4, medals: ["win", "challenge"], seconds: 80 } }),
      earning({ ada: { stage: 4, medals: ["win", "rank"], seconds: 70.5 } }),
      earning({ ada: { ...WON, seconds: 99 } }),
      earning({ ada: { ...WON, seconds: 60 } }, { difficulty: "easy" }),
      earning({ ada: { stage: 0, medals: [] } }),
    ];
    const store = await storeWith(await newLocation(), runs);
    for (const { id } of runs) await store.removeRun(id);

    expect(await store.progress("ada")).toEqual({
      levels: { level1: { medals: ["win", "rank", "challenge"], stage: 4, bestSeconds: { normal: 70.5, easy: 60 } } },
    });
    expect(await store.progress("bo")).toEqual({ levels: { level1: { medals: [], stage: 1, bestSeconds: {} } } });
    expect(await store.progress("stranger")).toEqual({ levels: {} });
  });

  test("a recovery key joins two browsers' progress, and erasing it spares the rest of the party", async () => {
    const runs = [earning({ phone: WON, bo: WON }), earning({ desk: { stage: 3, medals: [] } }, { mode: "tutorial" })];
    const store = await storeWith(await newLocation(), runs);
    await store.mergeGuests("desk", "phone");

    expect(Object.keys((await store.progress("phone")).levels).sort()).toEqual(["level1", "tutorial"]);
    await store.eraseProgress("phone");
    expect(await store.progress("desk")).toEqual({ levels: {} });
    expect((await store.progress("bo")).levels.level1.medals).toEqual(["win"]);
  });

  test("a win that an earlier version stored is counted, once, so that erased progress stays erased", async () => {
    const store = await storeWith(await newLocation());
    for (const run of [win(by("Ada", "ada")), win({ ...by("Bo", "bo"), outcome: "lost" }), win(by("Cy", "cy"))]) {
      const save = await runSaveOf(run);
      const players = save.players.map((player) => ({ ...player, isCounted: null }));
      await store.save({ ...save, players, progress: undefined });
    }
    await store.eraseProgress("cy");

    expect(await store.progress("ada")).toEqual({ levels: { level1: { ...WON, bestSeconds: { normal: 2.5 } } } });
    expect([await store.progress("bo"), await store.progress("cy")]).toEqual([{ levels: {} }, { levels: {} }]);
  });
}
