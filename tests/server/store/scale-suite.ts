import { describe, expect, onTestFinished, test } from "vitest";
import { saveReplay } from "../../../bench/routes/fixtures.ts";
import { playAndSave } from "../../../bench/routes/saved-runs.ts";
import * as many from "../../../bench/storage/many-runs.ts";
import { currentRulesVersion } from "../../../server/replay/versions.ts";
import { hashOfToken } from "../../../server/rooms/codes.ts";
import { currentPause } from "../../../server/store/batches.ts";
import { cursorSchema } from "../../../server/store/cursor.ts";
import { openDatabase } from "../../../server/store/database.ts";
import { PIECE_BYTES } from "../../../server/store/download.ts";
import { MAX_MERGED_GUESTS } from "../../../server/store/guests.ts";
import { Store } from "../../../server/store/store.ts";
import { storeWith } from "./store-suite.ts";

const { REGULAR, runIdAt, endedAtOf } = many;
const BOARD = { mode: "level1", difficulty: "normal", party: 1 };
const COMMON = { ...BOARD, rulesVersion: currentRulesVersion("level1", "normal"), daily: many.DAILY };
const RARE = { mode: "expedition", difficulty: "hard", party: 4, rulesVersion: many.OLD_RULES, daily: many.DAILY };

/** Every combination of the five filters, with values that most runs have and with values that few have. */
const FILTERS = [COMMON, RARE].flatMap((values) =>
  Array.from({ length: 32 }, (_, set) =>
    Object.fromEntries(Object.entries(values).filter((_, bit) => (set >> bit) & 1)),
  ),
);

/** Asks everything that a route or the server can ask, and calls `check` with each distinct statement. */
async function forEachStatement(db, runs, check) {
  const seen = new Set();
  const compiled = new WeakMap();
  const ran = [];
  let [filter, sincePause, mostAtOnce] = [undefined, 0, 0];
  const store = new Store(
    db.withPlugin({
      // A query that is built into another passes through here too, and is never run by itself.
      transformQuery: ({ node, queryId }) => (
        compiled.set(queryId, db.getExecutor().compileQuery(node, queryId)),
        node
      ),
      async transformResult({ queryId, result }) {
        const statement = { ...compiled.get(queryId), filter };
        const key = statement.sql + JSON.stringify(filter);
        if (!seen.has(key) && !statement.sql.startsWith("insert")) ran.push(statement);
        seen.add(key);
        mostAtOnce = Math.max(mostAtOnce, ++sincePause);
        return result;
      },
    }),
  );
  async function pause() {
    sincePause = 0;
    for (const statement of ran.splice(0)) await check(statement);
  }
  const ask = (method, ...args) => currentPause.run(pause, () => store[method](...args)).then(pause);
  const deep = { passed: 0, score: 11_000, endedAt: endedAtOf(runs / 20), id: runIdAt(1) };

  for (const after of [undefined, deep]) {
    for (filter of FILTERS) await ask("runs", { ...filter, limit: 100, after });
    filter = undefined;
    for (const each of FILTERS.slice(0, 32)) await ask("runs", { ...each, limit: 100, after: deep }, REGULAR.token);
    await ask("runs", { limit: 100, after }, REGULAR.token);
    for (const board of [BOARD, COMMON, RARE]) await ask("board", { ...board, limit: 100, after });
    for (const loadout of [{ hero: "wanderer" }, { weapon: "rare" }, { hero: "rare", weapon: "burst" }])
      await ask("board", { ...BOARD, ...loadout, limit: 100, after });
  }
  for (let n = runs - 9; n <= runs; n++) await ask("runWithRank", runIdAt(n));
  await ask("guest", REGULAR.token);
  await ask("progress", REGULAR.token);
  await ask("eraseProgress", REGULAR.token);
  await ask("savedRuns", REGULAR.token);
  await ask("findRoom", "ABCDE", REGULAR.token);
  await ask("changeProfile", "new", { hints: true });
  await ask("mergeGuests", "new", REGULAR.token);
  await ask("latestRuns");
  await ask("playersStudy");
  await ask("recordingStart", runIdAt(1));
  await ask("recordingPiece", runIdAt(1), 1);
  await ask("removeRun", runIdAt(1));
  await ask("removeName", many.COMMON_NAME);
  await ask("withdraw", REGULAR.token, { what: "run", runId: runIdAt(2) });
  await ask("startUp", 0.99 * runs * many.RECORDING_BYTES);
  await db.updateTable("players").set({ endedAt: null }).where("runId", "=", runIdAt(4)).execute();
  await ask("withdraw", REGULAR.token, { what: "run" });

  expect(mostAtOnce, "statements between two pauses").toBeLessThan(15);
  expect(seen.size).toBeGreaterThan(150);
}

/**
 * The tests of a large database. `plans.check(db, statement)` fails if the statement's plan is one whose cost grows with
 * the database, which has `plans.runs` runs. A statement of the public list comes with its `filter`.
 */
export function scaleSuite(newLocation, plans) {
  async function filled(runs) {
    const db = await openDatabase(await newLocation());
    onTestFinished(() => db.destroy());
    await many.fillWithRuns(db, runs);
    return { db, store: new Store(db) };
  }

  async function everyId(fetchPage) {
    const pages = [await fetchPage(undefined)];
    while (pages.at(-1).next) pages.push(await fetchPage(cursorSchema.parse(pages.at(-1).next)));
    return pages.flatMap((page) => page.runs.map(({ id }) => id));
  }

  describe("with many runs", () => {
    test(
      "every statement uses an index, and every call gives way between a few of them",
      { timeout: 600_000 },
      async () => {
        const { db } = await filled(plans.runs);
        await plans.prepare(db);
        await forEachStatement(db, plans.runs, (statement) => plans.check(db, statement));
      },
    );

    test("every filter's pages, public or of merged guests whose rows an older version wrote, miss no run", async () => {
      const { db, store } = await filled(450);
      // The second guest has the newest runs, and shares the oldest with the first.
      const other = hashOfToken("other");
      await db.updateTable("players").set({ guest: other }).where("guest", "in", ["0-44", "1-1"]).execute();
      await db.updateTable("players").set({ endedAt: null }).execute();
      await store.mergeGuests(REGULAR.token, "other");
      const rows = await db.selectFrom("runs").selectAll().orderBy("endedAt", "desc").execute();
      const players = db
        .selectFrom("players")
        .select("runId")
        .where("guest", "in", [other, hashOfToken(REGULAR.token)]);
      const own = new Set((await players.execute()).map(({ runId }) => runId));

      for (const filter of FILTERS) {
        const passing = rows.filter((row) => Object.entries(filter).every(([key, value]) => row[key] === value));
        const idsOf = (token) => everyId((after) => store.runs({ ...filter, limit: 100, after }, token));
        expect(await idsOf()).toEqual(passing.filter(({ isPublic }) => isPublic).map(({ id }) => id));
        expect(await idsOf("other")).toEqual(passing.map(({ id }) => id).filter((id) => own.has(id)));
      }
      expect((await store.guest("other")).runs).toBe(own.size);
      expect(await store.withdraw("other", { what: "name" })).toBe(own.size);
      const named = await db.selectFrom("players").select("runId").where("name", "!=", "").execute();
      expect(await store.removeName(REGULAR.name)).toBe(0);
      expect(await store.removeName(many.COMMON_NAME)).toBe(named.length);
    });

    test("a rank is right however far down its board the run is", async () => {
      const { db, store } = await filled(8000);
      const board = db
        .selectFrom("runs")
        .select("id")
        .where((row) => row.and({ ...COMMON, daily: "", isRanked: 1 }));
      const ids = (await board.orderBy("score").orderBy("endedAt").execute()).map(({ id }) => id);

      for (const rank of [1, 5000, 5001, 5002, ids.length])
        expect((await store.runWithRank(ids[rank - 1])).rank).toBe(rank);
    });

    test("a merge that would join too many guests changes nothing", async () => {
      const { db, store } = await filled(10);
      const owner = hashOfToken("full");
      const merged = Array.from({ length: MAX_MERGED_GUESTS - 1 }, (_, index) => ({ guest: `${index}`, owner }));
      await db.insertInto("mergedGuests").values(merged).execute();

      expect(await store.mergeGuests("full", REGULAR.token)).toBe(false);
      expect((await store.guest("full")).runs).toBe(0);
    });

    test("a guest who has only a saved run brings it into a merged history", async () => {
      const location = await newLocation();
      await playAndSave(location);
      const store = await storeWith(location);
      await store.mergeGuests("another", REGULAR.token);

      expect(await store.savedRuns("another")).toMatchObject([{ mode: "expedition", isSaved: true }]);
    });

    test("a recording's pieces add up to its download", async () => {
      const { store } = await filled(1);
      const id = await saveReplay(store, 2.5 * PIECE_BYTES);
      const { size, piece } = await store.recordingStart(id);
      const rest = [
        await store.recordingPiece(id, size - PIECE_BYTES),
        await store.recordingPiece(id, size - 2 * PIECE_BYTES),
      ];

      expect(Buffer.concat([piece, ...rest]).equals(await store.recording(id))).toBe(true);
    });
  });
}
