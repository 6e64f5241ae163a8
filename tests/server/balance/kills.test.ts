import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { resolveRules } from "../../../content/rules.ts";
import { DamageRecorder } from "../../../server/balance/damage/recorder.ts";
import { DamageSeries } from "../../../server/balance/damage/series.ts";
import { runExperiment } from "../../../server/balance/experiment.ts";
import { renderReport } from "../../../server/balance/report/report.ts";
import { recordRun } from "../../../server/balance/run-record.ts";
import { sum } from "../../../server/balance/totals.ts";
import { parseBotSpec } from "../../../server/bots/spec.ts";
import { formatBalance } from "../../../server/cli/balance-table.ts";
import { plan, usePool } from "./lab.ts";

const pool = usePool(1);

const ENEMY = { id: 9, kind: "chaser", variant: "black", affix: "rending", size: 1 };

/** The record of a party of two in round 3, to whom these events happen after the enemy has died. */
function recordOf(events, outcome = "lost") {
  const view = { heroes: [{}, {}], enemies: [], round: { number: 3 }, goal: { id: "survive" }, outcome };
  const recorder = new DamageRecorder();
  recorder.begin(view);
  view.enemies = [ENEMY];
  recorder.onEvent({ type: "spawn", id: ENEMY.id });
  view.enemies = [];
  for (const event of events) recorder.onEvent(event);
  return recorder.record(view);
}

const hit = (target, move, damage, more) => ({ type: "hit", source: ENEMY.id, target, move, damage, ...more });
const death = (id) => ({ type: "death", id });

test("the killing blow is the hit that downs the last hero, even from a dead enemy, and not a blow struck back", () => {
  const strikeBack = [{ ...hit(12, "thornArmor", 5), source: 2 }, death(12)];
  const { killingBlow, places } = recordOf([hit(1, "claw", 30), death(1), hit(2, "rend", 40), ...strikeBack, death(2)]);

  expect(killingBlow).toEqual({
    heroId: 2,
    move: "rend",
    enemy: "chaser",
    variant: "black",
    affix: "rending",
    goal: "survive",
    round: 3,
  });
  expect(places[0].sources).toMatchObject([
    { downs: 1, isKillingBlow: false },
    { downs: 1, isKillingBlow: true },
  ]);
});

test("a hazard has no enemy, and a run that is not lost has no killing blow", () => {
  const events = [hit(1, "geyser", 10, { source: 77 }), death(1)];

  expect(recordOf(events).places[0].sources[0].source).toEqual({ move: "geyser" });
  expect(recordOf(events, "timeout").killingBlow).toBeUndefined();
});

test("a series ranks killing blows by runs, and gives damage per hero in the runs that reached a place", () => {
  const series = new DamageSeries();
  series.add(recordOf([hit(1, "claw", 100), hit(1, "crush", 20), death(1)]), 5);
  series.add(recordOf([hit(1, "claw", 30), hit(1, "rend", 50, { excess: 40 }), death(1)]), 6);
  series.add(recordOf([hit(1, "claw", 30), hit(2, "rend", 10), death(2)]), 7);
  series.add(recordOf([hit(1, "claw", 0)], "won"), 8);
  const { killingBlows, damageByPlace } = series.summary();

  expect(killingBlows).toMatchObject([
    { move: "rend", runs: 2, share: 2 / 3, place: { round: 3 }, seed: 6 },
    { move: "crush", runs: 1, seed: 5 },
  ]);
  expect(damageByPlace).toMatchObject([{ round: 3, reached: 4, losses: 3, hpLost: 25 }]);
  expect(damageByPlace[0].sources[0]).toMatchObject({ move: "claw", hpLost: 20, hits: 0.5, killingBlows: 0 });
});

test.each([
  ["level1", "goal", {}],
  ["survival", "round", { hero: { attack: 0 } }],
  ["expedition", "room", { expedition: { firstStep: 4 } }],
])("in %s, a party's places account for all its HP and every loss, by %s", async (mode, key, tuning) => {
  const tunings = [{ hero: { hp: 5 } }, tuning];
  const request = plan({ modes: [mode], bots: ["novice"], party: 2, runs: 4, tunings, vs: { hero: { hp: 2 } } });
  const result = await runExperiment(request, pool);
  const [{ killingBlows, damageByPlace, losses, runs, meanDamageTaken }] = result.cells;
  const [first] = killingBlows;
  const setup = { ...request, mode, rules: resolveRules(mode, "normal", tunings), bot: parseBotSpec("novice") };

  expect(sum(killingBlows.map((blow) => blow.runs))).toBe(losses);
  expect(sum(damageByPlace.map((place) => place.losses))).toBe(losses);
  expect(sum(damageByPlace.map(({ hpLost, reached }) => hpLost * reached)) / runs).toBeCloseTo(meanDamageTaken);
  for (const place of damageByPlace) expect(place).toHaveProperty(key);
  expect(recordRun(setup, first.seed).killingBlow).toMatchObject({ move: first.move, ...first.place });

  expect(formatBalance(result)).toMatch(new RegExp(`What kills players\\?.*\\n.*novice +${first.move} \\(`));
  expect(formatBalance(result, true).match(/by enemy/g).length).toBeGreaterThan(damageByPlace.length);
  for (const language of ["en", "zh"]) {
    const [own, compared] = parseHTML(renderReport(result, language)).document.querySelectorAll(".kills");
    expect(own.querySelectorAll(".blows tbody tr")).toHaveLength(killingBlows.length);
    expect(own.querySelectorAll(".places > details")).toHaveLength(damageByPlace.length);
    expect(own.outerHTML + compared.outerHTML).not.toMatch(/report\.|\{\{|NaN|undefined/);
  }
});
