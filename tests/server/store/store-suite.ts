import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { saveAndBake, newRunId, playedRun } from "../../../bench/storage/played-run.ts";
import { verify } from "../../../server/replay/verify.ts";
import { cursorSchema } from "../../../server/store/cursor.ts";
import { openDatabase } from "../../../server/store/database.ts";
import { hashOfToken } from "../../../server/rooms/codes.ts";
import { runSaveOf } from "../../../server/store/saves.ts";
import { REPORTS_KEPT, Store } from "../../../server/store/store.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { resolveRules } from "../../../content/rules.ts";

const BOARD = { mode: "level1", difficulty: "normal", party: 1, limit: 20 };
const brief = playedRun({ ticks: 150 });
let clock = Date.UTC(2030, 0);

/** A won run that ended later than any made before it. */
export const win = (change = {}) => ({
  ...brief,
  id: newRunId(),
  endedAt: new Date((clock += 1000)).toISOString(),
  outcome: "won",
  ...change,
});

export const by = (name, guestToken) => ({
  players: [{ seat: 0, name, fromTick: 0, guest: guestToken && hashOfToken(guestToken) }],
});
const BY_A_BOT = { hasBot: true, players: [{ seat: 0, name: "", bot: "expert", fromTick: 0 }] };
const idsOf = (runs) => runs.map(({ id }) => id);

async function everyPage(fetchPage, key) {
  const pages = [await fetchPage(undefined)];
  while (pages.at(-1).next) pages.push(await fetchPage(cursorSchema.parse(pages.at(-1).next)));
  return pages.map((page) => page[key]);
}

/** A store that holds these runs, unbaked, and closes with the test. */
export async function storeWith(place, runs = [], log = undefined) {
  const store = await Store.open(place, log);
  onTestFinished(() => store.close());
  for (const run of runs) await store.save(await runSaveOf(run));
  return store;
}

/** The tests of the `Store` that run on both databases. `newLocation` gives an empty database. */
export function storeSuite(newLocation) {
  const open = async (runs = [], { place, log } = {}) => storeWith(place ?? (await newLocation()), runs, log);

  test("a run saved twice is stored once, and a later server bakes it and gives it back whole", async () => {
    const place = await newLocation();
    const run = win({ ...by("'; <b>锚</b> 🎵"), outcome: "interrupted" });
    await open([run, run], { place });
    const store = await open([], { place });

    expect(await store.startUp()).toEqual([run.id]);
    expect((await store.runs({ limit: 9 })).runs).toMatchObject([{ id: run.id, seconds: 2.5, hasReplay: true }]);
    expect(await store.recording(run.id)).toBe("unbaked");
    await saveAndBake(store, run);
    const recording = await Recording.open(await store.recording(run.id));
    expect(recording.run.players).toEqual(run.players);
    expect(await verify(recording)).toMatchObject({ verified: true });
    expect(await store.startUp()).toEqual([]);
  });

  test("a run whose baking failed has no replay, and keeps its inputs for a server that can bake it", async () => {
    const run = win();
    const store = await open([run]);
    await store.saveBaked(run.id, undefined);

    expect(await store.run(run.id)).toMatchObject({ outcome: "won", hasReplay: false });
    expect(await store.startUp()).toEqual([run.id]);
    await saveAndBake(store, run);
    await store.saveBaked(run.id, undefined);
    expect(await store.run(run.id)).toMatchObject({ hasReplay: true });
  });

  test("runs are paged newest first, and one that ends meanwhile shifts no page", async () => {
    const runs = [win(), win(), win(), win(), win()];
    const store = await open(runs);
    const fetchPage = async (after) => {
      if (after) await store.save(await runSaveOf(win()));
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

  test("a run knows its place on its own board, and an Expedition how far it got", async () => {
    const lost = win({ ...playedRun({ mode: "expedition", ticks: 9 }), outcome: "lost" });
    const runs = [200, 100, 200, 300].map((lastTick) => win({ lastTick }));
    const others = [win({ lastTick: 1, party: 2 }), win({ lastTick: 1, isPublic: false })];
    const store = await open([...runs, ...others, lost]);
    const placed = await Promise.all([...runs, ...others].map(({ id }) => store.runWithRank(id)));

    expect(placed.map(({ rank }) => rank)).toEqual([2, 1, 3, 4, 1, undefined]);
    expect((await store.runWithRank(lost.id)).progress).toEqual({ reached: 1, of: lost.progress.of });
  });

  test("Survival's board puts most rounds first and then most kills, won, lost or interrupted, but not abandoned", async () => {
    const survival = { mode: "survival", setup: playedRun({ mode: "survival", ticks: 1 }).setup };
    const results = [
      [3, 900, "lost"],
      [13, 10, "won"],
      [4, 5, "lost"],
      [4, 6, "lost"],
      [12, 1, "interrupted"],
      [11, 1, "abandoned"],
    ];
    const runs = results.map(([rounds, kills, outcome]) => win({ ...survival, rounds, kills, outcome }));
    const store = await open([...runs, win()]);
    const pages = await everyPage((after) => store.board({ ...BOARD, mode: "survival", limit: 3, after }), "entries");

    expect(idsOf(pages.flat())).toEqual([1, 4, 3, 2, 0].map((index) => runs[index].id));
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

  test("a rule of another mode neither unranks a run nor moves it to another board", async () => {
    const rules = resolveRules("level1", "normal", [{ enemies: { warden: { hp: 9000 } } }]);
    const runs = [win(), win({ setup: { ...brief.setup, rules } })];
    const store = await open(runs);

    expect(idsOf((await store.board(BOARD)).entries)).toEqual(idsOf(runs));
  });

  test("past the cap recordings go by their worth, each with a line in the log, and results stay", async () => {
    const unranked = win({ isPublic: false });
    // The slowest run is the oldest, so that the share reserved for the newest runs protects only the best.
    const ranked = Array.from({ length: 12 }, (_, index) => win({ lastTick: 200 - index })).reverse();
    const [newest, bots] = [win({ outcome: "lost" }), win(BY_A_BOT)];
    const removed = [];
    const log = ({ fields }) => fields.run && removed.push(fields.run);
    const store = await open([...ranked, unranked, bots, newest], { log });
    const size = (await store.bakeJob(newest.id)).file.length;
    for (let count = 14; count >= 1; count--) await store.startUp((count + 0.5) * size);
    const { runs } = await store.runs({ limit: 20 });

    expect(removed).toEqual(idsOf([bots, unranked, ...ranked.slice(1).reverse(), newest]));
    expect(runs).toHaveLength(14);
    expect(idsOf(runs.filter(({ hasReplay }) => hasReplay))).toEqual([ranked[0].id]);
  });

  test("the cap is stored, and changes only when one is given", async () => {
    const place = await newLocation();
    await (await open([], { place })).startUp(0);
    const [first, second] = [win(), win()];
    const store = await open([first], { place });
    await store.startUp();
    await store.startUp(1e9);
    await saveAndBake(store, second);

    expect((await store.runs({ limit: 9 })).runs.map(({ hasReplay }) => hasReplay)).toEqual([true, false]);
  });

  test("merged guests share one history and one profile, whichever token asks", async () => {
    const runs = ["old", "new", "newer", "stranger"].map((token) => win(by("Ada", token)));
    const store = await open(runs);
    await store.changeProfile("old", { name: "Ada", hints: false });
    await store.mergeGuests("new", "newer");
    await store.mergeGuests("old", "newer");
    await store.mergeGuests("new", "old");
    await store.changeProfile("newer", { hints: true });

    for (const token of ["old", "new", "newer"]) {
      expect(idsOf((await store.runs({ limit: 9 }, token)).runs)).toEqual(idsOf(runs.slice(0, 3)).reverse());
      expect(await store.guest(token)).toEqual({ runs: 3, profile: { name: "Ada", hints: true } });
    }
    expect(await store.guest("stranger")).toEqual({ runs: 1, profile: undefined });
  });

  test("a withdrawn run leaves every public list, stays in its player's history, and still verifies", async () => {
    const [own, kept] = [win({ ...by("Ada", "ada"), outcome: "interrupted" }), win(by("Ada", "ada"))];
    const store = await open([kept]);
    await saveAndBake(store, own);

    expect(await store.withdraw("bo", { what: "run", runId: own.id })).toBe(0);
    expect(await store.withdraw("ada", { what: "run", runId: own.id })).toBe(1);
    expect(idsOf((await store.runs({ limit: 9 })).runs)).toEqual([kept.id]);
    expect((await store.runs({ limit: 9 }, "ada")).runs).toMatchObject([
      { isWithdrawn: false, players: [{ name: "Ada" }] },
      { isWithdrawn: true, isPublic: false, players: [{ name: "" }] },
    ]);
    expect(await verify(await Recording.open(await store.recording(own.id)))).toMatchObject({ verified: true });
  });

  test("a shared run loses the name of whoever withdraws, and leaves its board once everyone has", async () => {
    const players = [by("Ada", "ada"), by("Bo", "bo")].map(({ players: [player] }, seat) => ({ ...player, seat }));
    const store = await open([win({ party: 2, players })]);
    const names = async () =>
      (await store.board({ ...BOARD, party: 2 })).entries.map((run) => run.players.map(({ name }) => name));

    await store.withdraw("ada", { what: "run" });
    expect(await names()).toEqual([["", "Bo"]]);
    await store.withdraw("bo", { what: "name" });
    expect(await names()).toEqual([["", ""]]);
    await store.withdraw("bo", { what: "run" });
    expect(await names()).toEqual([]);
  });

  test("a removed name goes from every run and from their recordings", async () => {
    const runs = [win(by("Rude")), win(by("Rude")), win(by("Ada"))];
    const store = await open(runs);
    await saveAndBake(store, runs[0]);

    expect(await store.removeName("Rude")).toBe(2);
    expect((await store.board(BOARD)).entries.map(({ players }) => players[0].name)).toEqual(["", "", "Ada"]);
    expect((await Recording.open(await store.recording(runs[0].id))).run.players[0].name).toBe("");
  });

  test("the newest balance reports are kept", async () => {
    const store = await open();
    for (let job = 0; job <= REPORTS_KEPT; job++)
      await store.save({
        kind: "report",
        id: `${job}`,
        view: { createdAt: win().endedAt },
        output: { resultJson: `[${job}]` },
      });

    expect(await store.reports()).toHaveLength(REPORTS_KEPT);
    expect(await store.report("0")).toBeUndefined();
    expect(await store.report("1")).toMatchObject({ output: { resultJson: "[1]" } });
  });

  test("a database from a newer version is refused, and nothing in it changes", async () => {
    const place = await newLocation();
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
