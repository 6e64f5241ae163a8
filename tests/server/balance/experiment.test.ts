import { describe, expect, test } from "vitest";
import { BotRun } from "../../../server/balance/bot-run.ts";
import { runExperiment } from "../../../server/balance/experiment.ts";
import { checkedRange, stepThrough } from "../../../server/balance/rule-range.ts";
import { halfWidth } from "../../../server/balance/statistics/estimate.ts";
import { sweepsOf } from "../../../server/balance/sweep.ts";
import { sum } from "../../../server/balance/totals.ts";
import { parseBotSpec } from "../../../server/bots/spec.ts";
import { rulesFor } from "../../../server/tuning/tuning.ts";
import { plan, SHORT, STALEMATE, usePool } from "./lab.ts";

const pool = usePool(1);
const widerPool = usePool(3);

const cellsOf = async (fields, on = pool) => (await runExperiment(plan(fields), on)).cells;

describe("an experiment", () => {
  test("has a cell for each combination, with exactly the runs asked for", async () => {
    const cells = await cellsOf({ difficulties: ["easy", "hard"], bots: ["novice", "expert+masher"], runs: 3 });
    expect(cells.map(({ difficulty, bot, runs }) => `${difficulty} ${bot} ${runs}`)).toEqual([
      "easy novice 3",
      "easy expert+masher 3",
      "hard novice 3",
      "hard expert+masher 3",
    ]);
  });

  test("adds up the runs that its seeds give one by one", async () => {
    const setup = { mode: "level1", rules: rulesFor("level1", "normal", [SHORT]), party: 2, latencyMs: 120 };
    const runs = Array.from(
      { length: 13 },
      (_, index) => new BotRun({ ...setup, bot: parseBotSpec("novice"), seed: 7 + index }),
    );
    const outcomes = runs.map((run) => run.finish());
    const seconds = sum(runs.map((run) => run.simulation.view.tick / 60));

    const fields = { bots: ["novice"], tunings: [SHORT], party: 2, latencyMs: 120, seed: 7, runs: 13 };
    const {
      cells: [cell],
      simulatedSeconds,
    } = await runExperiment(plan(fields), pool);
    expect(cell.wins).toBe(outcomes.filter((outcome) => outcome === "won").length);
    expect([cell.meanSeconds * 13, simulatedSeconds]).toEqual([expect.closeTo(seconds), expect.closeTo(seconds)]);
    expect(sum(Object.values(cell.endings))).toBe(13 - cell.wins);
    expect(sum(Object.values(cell.damageBySource))).toBeCloseTo(cell.meanDamageTaken);
    for (const { seed, hash } of Object.values(cell.seeds)) expect(hash).toBe(runs[seed - 7].simulation.hash());
  });

  test("gives the same result on any number of workers, also when it stops at a target error", async () => {
    const fields = { bots: ["average", "expert"], tunings: [SHORT], runs: 1000, error: 0.16 };
    const [alone, together] = await Promise.all([cellsOf(fields), cellsOf(fields, widerPool)]);
    expect(together).toEqual(alone);
    for (const cell of alone) {
      expect(halfWidth(cell.winRateInterval)).toBeLessThanOrEqual(0.16);
      expect(cell.runs).toBeLessThanOrEqual(40);
    }
  });

  test("that is stopped keeps the same results as a shorter one", async () => {
    const stop = new AbortController();
    const onProgress = ({ done }) => done === 20 && stop.abort();
    const stopped = await runExperiment(plan({ tunings: [SHORT], runs: 1e6 }), pool, {
      signal: stop.signal,
      onProgress,
    });
    expect(stopped).toMatchObject({ interrupted: true, cells: await cellsOf({ tunings: [SHORT], runs: 20 }) });
  });

  test("whose runs cannot end counts them as timeouts", async () => {
    const [cell] = await cellsOf({ tunings: [STALEMATE], runs: 1 });
    expect(cell).toMatchObject({ timeouts: 1, wins: 0, losses: 0, meanSeconds: 1800, meanSecondsInterval: null });
  });

  test("wraps round past the last seed, so that every seed it names can be replayed", async () => {
    const [cell] = await cellsOf({ tunings: [SHORT], seed: 2 ** 32 - 1, runs: 2 });
    for (const { seed } of Object.values(cell.seeds)) expect([2 ** 32 - 1, 0]).toContain(seed);
  });
});

describe("a comparison", () => {
  test("of a tuning with itself shows no difference", async () => {
    const [{ vs, winRate }] = await cellsOf({ tunings: [SHORT], vs: SHORT });
    expect(vs).toMatchObject({ winRate, winRateDelta: 0, secondsDelta: 0, damageTakenDelta: 0, turned: null });
    expect(vs.interval.map(Math.sign)).toEqual([-1, 1]);
  });

  test("with doubled enemy attack shows a clear one, and a seed that it turned", async () => {
    const { enemies } = rulesFor("level1", "normal", []);
    const doubled = Object.fromEntries(
      Object.entries(enemies).map(([kind, { attack }]) => [kind, { attack: 2 * attack }]),
    );
    const [{ vs, winRate }] = await cellsOf({ vs: { enemies: doubled }, runs: 30 }, widerPool);
    expect(vs.winRateDelta).toBeCloseTo(vs.winRate - winRate);
    expect(vs.interval[1]).toBeLessThan(0);
    expect(vs.turned).toMatchObject({
      before: { outcome: "won" },
      after: { outcome: "lost", seed: vs.turned.before.seed },
    });
    expect(vs.tuning["enemies.melee.attack"]).toBe(100);
  });
});

describe("a sweep", () => {
  test("pairs each value with the rules in force", async () => {
    const sweep = { path: "hero.hp", values: [1, SHORT.hero.hp, 5000] };
    const [cell] = await cellsOf({ tunings: [SHORT], sweeps: [sweep], runs: 10 });
    const [frail, same, sturdy] = cell.sweep.points;
    expect(cell.sweep.value).toBe(SHORT.hero.hp);
    expect(same).toMatchObject({ value: SHORT.hero.hp, winRateDelta: 0, seeds: cell.seeds });
    expect(frail.winRate).toBeLessThan(sturdy.winRate);
  });

  test.each([
    ["x0.5", "+50%", ["*0.5", "*1", "*1.5"]],
    ["/2", "*2", ["/2", "*1.25", "*2"]],
    ["-=30", "+=10", ["-=30", "-=10", "+=10"]],
  ])("from %s to %s takes relative changes between them", (low, high, values) => {
    expect(sweepsOf([{ path: "Hero.HP", low, high, steps: 3 }], "sweep")).toEqual([{ path: "hero.hp", values }]);
  });

  test.each([
    ["hero.slam.damage", 0.1, 0.4, 4, [0.1, 0.2, 0.3, 0.4]],
    ["hero.hp", 100, 200, 4, [100, 133, 167, 200]],
    ["hero.slam.cost", 1, 3, 5, [1, 2, 3]],
  ])("of %s takes tidy values that the rule admits", (path, low, high, steps, values) => {
    expect(stepThrough(checkedRange({ path, low, high }, "sweep"), steps)).toEqual(values);
  });
});
