import { setImmediate as nextTurn } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { runExperiment } from "../../../server/balance/experiment.ts";
import { ENCODERS } from "../../../server/balance/rows/formats.ts";
import { RowPacker } from "../../../server/balance/rows/packed-rows.ts";
import { RowWriter } from "../../../server/balance/rows/row-writer.ts";
import { recordRun } from "../../../server/balance/run-record.ts";
import { sum } from "../../../server/balance/totals.ts";
import { checkTuning } from "../../../server/tuning/check.ts";
import { rulesFor } from "../../../server/tuning/tuning.ts";
import { ATTRIBUTES } from "../../../shared/protocol/growth.ts";
import { plan } from "./lab.ts";

/** The first minion starts beside a frail hero, so runs are lost in seconds. */
const AMBUSH = checkTuning({ "level1.firstMinion": 1250, "hero.hp": 2, "hero.attack": 0, "hero.speed": 1 }, "test");

/** Plays on this thread, two seeds at a time. `delayOf` gives the turns of the event loop that a setup's batch takes. */
function localPool(delayOf: (setup) => number = () => 0) {
  const played = [];
  async function* batches(setups, seed, runs) {
    for (let started = 0; started < runs; started += 2) {
      for (let turn = 0; turn < delayOf(setups[0]); turn++) await nextTurn();
      const seeds = [started, started + 1].filter((index) => index < runs).map((index) => seed + index);
      const batch = setups.map((setup) => seeds.map((each) => recordRun(setup, each)));
      played.push(...batch.flat());
      yield batch;
    }
  }
  return { batches, played };
}

async function rowsOf(fields, { pool = localPool(), hooks = {}, onWrite = async () => undefined } = {}) {
  const request = plan({ tunings: [AMBUSH], runs: 3, ...fields });
  const text = { csv: "", ndjson: "" };
  const sinkOf = (format) => ({ format, write: (lines) => ((text[format] += lines), onWrite()) });
  const writer = new RowWriter(request, Object.keys(text).map(sinkOf));
  const result = await runExperiment(request, pool, { ...hooks, onBatch: writer.add });
  await writer.finish();
  const rows = text.ndjson.split("\n").filter(Boolean);
  return { ...text, result, rows: rows.map((line) => JSON.parse(line)) };
}

describe("rows", () => {
  test("are the runs that the result counts, and say the same in both formats", async () => {
    const { rows, csv, result } = await rowsOf({ bots: ["novice", "expert+masher"], seed: 7 });
    for (const { bot, meanSeconds, meanDamageTaken } of result.cells) {
      const own = rows.filter((row) => row.bot === bot);
      expect(own.map(({ seed }) => seed)).toEqual([7, 8, 9]);
      expect(sum(own.map(({ seconds }) => seconds)) / 3).toBeCloseTo(meanSeconds);
      expect(sum(own.map(({ damageTaken }) => damageTaken)) / 3).toBeCloseTo(meanDamageTaken);
    }
    expect(rows[0]).toMatchObject({ mode: "level1", difficulty: "normal", outcome: "lost", kind: "baseline" });
    expect(rows[0]).toMatchObject({ causeOfDeath: "swing", killer: "melee", round: null, room: null });
    const asText = (row) => Object.fromEntries(Object.entries(row).map(([name, value]) => [name, `${value ?? ""}`]));
    expect(parse(csv, { columns: true, bom: true })).toEqual(rows.map(asText));
  });

  test("come in the same order whichever cell's runs are ready first", async () => {
    const fields = { bots: ["novice", "average", "expert"], runs: 5 };
    const slowFor = (persona) => ({ pool: localPool(({ bot }) => (bot.persona === persona ? 9 : 1)) });
    const { csv } = await rowsOf(fields, slowFor("novice"));
    expect((await rowsOf(fields, slowFor("expert"))).csv).toBe(csv);
  });

  test("hold up the runs while their reader is slow, and match the result if it is stopped then", async () => {
    const [pool, stop, unblock] = [localPool(), new AbortController(), new AbortController()];
    const blocked = new Promise((resolve) => unblock.signal.addEventListener("abort", resolve));
    const options = { pool, hooks: { signal: stop.signal }, onWrite: () => blocked };
    const ended = rowsOf({ bots: ["novice", "expert"], runs: 1000 }, options);
    for (let turn = 0; turn < 20; turn++) await nextTurn();
    stop.abort();
    await nextTurn();
    unblock.abort();

    const { rows, result } = await ended;
    expect(pool.played.length).toBeLessThanOrEqual(6);
    expect([result.interrupted, rows.length, sum(result.cells.map(({ runs }) => runs))]).toEqual([true, 2, 2]);
  });

  test("of an experiment that played nothing are a header", async () => {
    const { csv, ndjson } = await rowsOf({}, { hooks: { signal: AbortSignal.abort() } });
    expect([csv, ndjson]).toEqual([expect.stringMatching(/^\uFEFFrun,mode,.*,command\n$/), ""]);
  });

  test("have each hero's build, and the forced-pick runs stand apart with the rules that repeat them", async () => {
    const tunings = [{ hero: { hp: 1, speed: 1, attack: 0 } }];
    const { rows } = await rowsOf({ modes: ["survival"], party: 2, abilities: true, runs: 1, tunings });
    const [own, assigned] = rows;
    const upgrades = ATTRIBUTES.map((name) => [`build2.upgrades.${name}`, expect.any(Number)]);
    expect(own).toMatchObject({ kind: "baseline", forced: null, "build2.abilities": expect.any(Array) });
    expect(own).toMatchObject({ round: Math.floor(own.rounds) + 1, ...Object.fromEntries(upgrades) });
    expect(assigned).toMatchObject({ kind: "abilities", seed: own.seed });
    expect(assigned.command).toContain(`--set abilities.${assigned.forced[0]}.forced=1`);
    expect(assigned.command).toContain(`--set abilities.${assigned.banned[0]}.weight=0`);
  });
});

describe("rules that are the same", () => {
  test("in a grid are played once, and the baseline's rows carry its values", async () => {
    const pool = localPool();
    const sweeps = [
      { path: "hero.hp", values: [2, 3] },
      { path: "hero.speed", values: ["*1", "*2", "*3"] },
    ];
    const { rows, result } = await rowsOf({ sweeps, runs: 1 }, { pool });
    const { grid, sweep } = result.cells[0];
    const points = [2, 3].flatMap((hp) => [1, 2, 3].map((speed) => ({ "hero.hp": hp, "hero.speed": speed })));
    expect([pool.played.length, sweep]).toEqual([6, undefined]);
    expect(rows).toMatchObject(points);
    expect(rows[0]).toMatchObject({ variant: "baseline", alsoVariants: "hero.hp=2 hero.speed*1" });
    expect(grid).toMatchObject({ values: points[0], points: points.map((values) => ({ values })) });
    expect(grid.points.map(({ sameAs }) => sameAs ?? "")).toEqual(["baseline", "", "", "", "", ""]);
    expect(result.simulatedSeconds).toBeCloseTo(sum(rows.map(({ seconds }) => seconds)));
  });

  test("in two tunings are played once, and each is still compared", async () => {
    const pool = localPool();
    const vs = [{ hero: { hp: 4 } }, { hero: { hp: 9 } }, { hero: { hp: "*2" } }];
    const [cell] = (await rowsOf({ vs, runs: 1 }, { pool })).result.cells;
    expect([pool.played.length, cell.vs]).toEqual([3, undefined]);
    expect(cell.comparisons).toMatchObject([
      { name: "vs 1", damageTakenDelta: 2 },
      { name: "vs 2", damageTakenDelta: 7 },
      { name: "vs 3", damageTakenDelta: 2, sameAs: "vs 1", tuning: { "hero.hp": 4 } },
    ]);
  });

  test("are not taken for the cell's own because a comparison is named baseline", async () => {
    const vs = ["baseline", "copy"].map((name) => ({ name, tuning: { hero: { hp: 4 } } }));
    const { cells } = await runExperiment({ ...plan({ tunings: [AMBUSH], runs: 1 }), vs }, localPool());
    expect(cells[0].comparisons).toMatchObject([{ name: "vs baseline" }, { name: "copy", sameAs: "vs baseline" }]);
  });

  test("on only one difficulty are played again on the others", async () => {
    const hp = rulesFor("level1", "hard", [AMBUSH]).hero.hp + 1;
    const vs = { difficulties: { hard: { hero: { hp } } } };
    const { rows } = await rowsOf({ vs, difficulties: ["easy", "hard"], runs: 1 });
    expect(rows.map(({ difficulty, kind }) => `${difficulty} ${kind}`)).toEqual([
      "easy baseline",
      "hard baseline",
      "hard vs",
    ]);
  });
});

describe("a spreadsheet", () => {
  const cellOf = (value) => parse(ENCODERS.csv.lines(["name"], [[value]]), { delimiter: [",", ";", "\t"] })[0];

  test.each(["=1+1", "+1", "-1", "@SUM(1)", "\t=1", "\r=1", "\n=1", " =1", "＝1", '=HYPERLINK("a","b")'])(
    "reads %j as text",
    (text) => expect(cellOf(text)).toEqual([`'${text}`]),
  );

  test.each([-1.5, "简单.yaml", "a;=1", "a\t=1", 'a,"b"\nc'])("reads %j as it is, in one cell", (value) => {
    expect(cellOf(value)).toEqual([String(value)]);
  });
});

test("a job keeps its rows compressed, or none if they pass its limit", async () => {
  const pack = async (maxBytes) => {
    const packer = new RowPacker("csv", maxBytes);
    for (let line = 0; line < 3; line++) await packer.write(`${line}\n`.repeat(20_000));
    return packer.end();
  };
  expect(gunzipSync(Buffer.from(await pack(1000), "base64"))).toHaveLength(120_000);
  expect(await pack(100)).toBeUndefined();
});
