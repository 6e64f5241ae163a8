import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { newRunId, playedRun } from "../../../bench/keeping/played-run.ts";
import { unfilmed } from "../../../server/replay/film.ts";
import { verify } from "../../../server/replay/verify.ts";
import { cursorSchema } from "../../../server/store/cursor.ts";
import { openDatabase } from "../../../server/store/database.ts";
import { REPORTS_KEPT, Store } from "../../../server/store/store.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { resolveRules } from "../../../shared/rules/resolve.ts";

const BOARD = { mode: "level1", difficulty: "normal", party: 1, limit: 20 };
const brief = playedRun({ ticks: 150 });
let clock = Date.UTC(2030, 0);

/** A win that is later than the one before. */
export const win = (change = {}) => ({
  ...brief,
  id: newRunId(),
  endedAt: new Date((clock += 1000)).toISOString(),
  outcome: "won",
  ...change,
});

const by = (name, guestToken) => ({ players: [{ seat: 0, name, fromTick: 0, guestToken }] });
const idsOf = (runs) => runs.map(({ id }) => id);

async function everyPage(fetchPage, key) {
  const pages = [await fetchPage(undefined)];
  while (pages.at(-1).next) pages.push(await fetchPage(cursorSchema.parse(pages.at(-1).next)));
  return pages.map((page) => page[key]);
}

/** What holds on either database. `newPlace` gives an empty one. */
export function storeRules(newPlace) {
  async function open(runs = [], { place, maxRecordingBytes = Infinity } = {}) {
    const store = await Store.open({ ...(place ?? (await newPlace())), maxRecordingBytes });
    onTestFinished(() => store.close());
    for (const run of runs) await store.saveRun(run);
    return store;
  }

  test("a run saved twice is stored once, and a later server films it and gives it back whole", async () => {
    const place = await newPlace();
    const run = win({ ...by("'; <b>锚</b> 🎵"), outcome: "interrupted" });
    await open([run, run], { place });
    const store = await open([], { place });

    expect(await store.takeStock()).toEqual([run.id]);
    expect((await store.runs({ limit: 9 })).runs).toMatchObject([{ id: run.id, seconds: 2.5, hasReplay: true }]);
    const recording = await Recording.open(await store.recording(run.id));
    expect(recording.run.players).toEqual(run.players);
    expect(await verify(recording)).toMatchObject({ verified: true });
    expect(await store.takeStock()).toEqual([]);
    expect(await store.recording(run.id)).toEqual(recording.file);
  });

  test("a run that does not simulate again as it was played keeps its result, without a replay", async () => {
    const run = win({ hash: "0000" });
    const store = await open([run]);

    expect(await store.filmRun(run.id)).toBe(false);
    expect(await store.run(run.id)).toMatchObject({ outcome: "won", hasReplay: false });
  });

  test("a run that only another version can film is left for it", async () => {
    const [place, run] = [await newPlace(), win()];
    const store = await open([run], { place });
    const setup = { ...run.setup, simulation: "another", lastTick: run.lastTick, hash: "0000" };
    const db = await openDatabase(place);
    await db
      .updateTable("recordings")
      .set({ file: Buffer.from(unfilmed(run.mode, setup, run.inputs)) })
      .execute();
    await db.destroy();

    expect(await store.filmRun(run.id)).toBe(false);
    expect(await store.takeStock()).toEqual([run.id]);
  });

  test("runs are paged newest first, and one that ends meanwhile shifts no page", async () => {
    const runs = [win(), win(), win(), win(), win()];
    const store = await open(runs);
    const fetchPage = async (after) => {
      if (after) await store.saveRun(win());
      return store.runs({ limit: 2, after });
    };
    const [a, b, c, d, e] = idsOf(runs);

    expect((await everyPage(fetchPage, "runs")).map(idsOf)).toEqual([[e, d], [c, b], [a]]);
  });

  test("a private run is found only by its id, and in its own guests' history", async () => {
    const [secret, shown, other] = [
      win({ isPublic: false, ...by("Ada", "ada") }),
      win(by("Ada", "ada")),
      win(by("Ada", "bo")),
    ];
    const store = await open([secret, shown, other]);

    expect(idsOf((await store.runs({ limit: 9 })).runs)).toEqual([other.id, shown.id]);
    expect(idsOf((await store.board(BOARD)).entries)).toEqual([shown.id, other.id]);
    expect(idsOf((await store.runs({ limit: 9 }, "ada")).runs)).toEqual([shown.id, secret.id]);
    expect((await store.run(secret.id)).players).toEqual([{ seat: 0, name: "Ada", fromTick: 0 }]);
  });

  test("a board puts the fastest win first and the earlier of equals, and counts ranks across pages", async () => {
    const runs = [300, 100, 200, 100, 50].map((lastTick) => win({ lastTick }));
    const store = await open(runs);
    const entries = (await everyPage((after) => store.board({ ...BOARD, limit: 2, after }), "entries")).flat();

    expect(entries).toMatchObject([4, 1, 3, 2, 0].map((index, place) => ({ id: runs[index].id, rank: place + 1 })));
  });

  test("Survival's board puts most rounds first and then most kills, won or lost, but not interrupted", async () => {
    const survival = { mode: "survival", setup: { ...brief.setup, rules: resolveRules("survival", "normal") } };
    const results = [
      [3, 900, "lost"],
      [13, 10, "won"],
      [4, 5, "lost"],
      [4, 6, "lost"],
      [12, 1, "interrupted"],
    ];
    const runs = results.map(([rounds, kills, outcome]) => win({ ...survival, rounds, kills, outcome }));
    const store = await open([...runs, win()]);
    const pages = await everyPage((after) => store.board({ ...BOARD, mode: "survival", limit: 3, after }), "entries");

    expect(idsOf(pages.flat())).toEqual([1, 3, 2, 0].map((index) => runs[index].id));
  });

  test("a defeat, an interrupted run, a bot's seat and custom rules are marked and unranked", async () => {
    const setup = { ...brief.setup, rules: resolveRules("level1", "normal", [{ hero: { hp: 9999 } }]) };
    const store = await open([
      win({ outcome: "lost" }),
      win({ outcome: "interrupted" }),
      win({ hasBot: true }),
      win({ setup }),
    ]);
    const marks = [
      { isTuned: true },
      { hasBot: true, isTuned: false },
      { outcome: "interrupted" },
      { outcome: "lost" },
    ];

    expect((await store.runs({ limit: 9 })).runs).toMatchObject(marks.map((mark) => ({ ...mark, isRanked: false })));
    expect(await store.board(BOARD)).toMatchObject({ entries: [], boards: [] });
  });

  test("each difficulty, party size and day has a board and a history of its own", async () => {
    const hard = { ...brief.setup, rules: resolveRules("level1", "hard") };
    const keys = [{}, { difficulty: "hard" }, { party: 2 }, { daily: "2030-01-01" }, { daily: "2030-01-02" }];
    const runs = keys.map((key) => win({ ...key, setup: key.difficulty ? hard : brief.setup }));
    const store = await open(runs);

    for (const [index, key] of keys.entries()) {
      expect(idsOf((await store.board({ ...BOARD, ...key })).entries)).toEqual([runs[index].id]);
      if (index > 0) expect(idsOf((await store.runs({ limit: 9, ...key })).runs)).toEqual([runs[index].id]);
    }
    expect((await store.board(BOARD)).boards.map(({ daily }) => daily)).toEqual([
      "2030-01-02",
      "2030-01-01",
      undefined,
    ]);
    expect((await store.board({ ...BOARD, rulesVersion: "0".repeat(12) })).entries).toEqual([]);
  });

  test("past the cap the oldest unranked recordings go first, then the oldest ranked, and results stay", async () => {
    const place = await newPlace();
    const runs = [win(), win({ hasBot: true }), win(), win({ hasBot: true })];
    const db = await openDatabase(place);
    onTestFinished(() => db.destroy());
    await open(runs, { place });
    const { size } = await db.selectFrom("recordings").select("size").executeTakeFirst();
    const keptWithRoomFor = async (count) => {
      const store = await open([], { place, maxRecordingBytes: count * size });
      await store.takeStock();
      return (await store.runs({ limit: 9 })).runs.map(({ hasReplay }) => Number(hasReplay)).reverse();
    };

    expect(await keptWithRoomFor(4)).toEqual([1, 1, 1, 1]);
    expect(await keptWithRoomFor(3)).toEqual([1, 0, 1, 1]);
    expect(await keptWithRoomFor(2)).toEqual([1, 0, 1, 0]);
    expect(await keptWithRoomFor(1)).toEqual([0, 0, 1, 0]);
  });

  test("a removed name goes from every run and from their recordings", async () => {
    const runs = [win(by("Rude")), win(by("Rude")), win(by("Ada"))];
    const store = await open(runs);
    await store.filmRun(runs[0].id);

    expect(await store.removeName("Rude")).toBe(2);
    expect((await store.board(BOARD)).entries.map(({ players }) => players[0].name)).toEqual(["", "", "Ada"]);
    expect((await Recording.open(await store.recording(runs[0].id))).run.players[0].name).toBe("");
  });

  test("the newest balance reports are kept", async () => {
    const store = await open();
    for (let job = 0; job <= REPORTS_KEPT; job++)
      await store.saveReport({ id: `${job}`, createdAt: win().endedAt }, { resultJson: `[${job}]` });

    expect(await store.reports()).toHaveLength(REPORTS_KEPT);
    expect(await store.report("0")).toBeUndefined();
    expect(await store.report("1")).toMatchObject({ output: { resultJson: "[1]" } });
  });

  test("a database from a newer version is refused, and nothing in it changes", async () => {
    const place = await newPlace();
    const db = await openDatabase(place);
    onTestFinished(() => db.destroy());
    await sql`insert into migrations values (99)`.execute(db);
    await db.schema.dropTable("reports").execute();
    const contents = async () => [
      await db.introspection.getTables(),
      await db.selectFrom("migrations").selectAll().execute(),
    ];
    const before = await contents();

    await expect(openDatabase(place)).rejects.toThrow("from a newer version of Anchor (schema 99");
    expect(await contents()).toEqual(before);
  });
}
