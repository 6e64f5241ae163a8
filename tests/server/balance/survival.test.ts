import { parseHTML } from "linkedom";
import { describe, expect, test } from "vitest";
import { ABILITIES } from "../../../content/catalog.ts";
import { AbilityEffects } from "../../../server/balance/abilities/effects.ts";
import { assignAbilities, ASSIGNMENT_BLOCK } from "../../../server/balance/abilities/assignment.ts";
import { PickRates } from "../../../server/balance/abilities/picks.ts";
import { runExperiment } from "../../../server/balance/experiment.ts";
import { countRuns } from "../../../server/balance/plan.ts";
import { renderReport } from "../../../server/balance/report/report.ts";
import { recordRun } from "../../../server/balance/run-record.ts";
import { resolveRules } from "../../../content/rules.ts";
import { plan, usePool } from "./lab.ts";

const pool = usePool(1);

/** Four short rounds, which a frail hero often loses. */
const BRIEF = {
  hero: { hp: 10 },
  enemies: { chaser: { hp: 1000 } },
  survival: { rounds: 4, firstRoundBars: 6, lastRoundBars: 6, roundGold: 60 },
};
const request = (fields) => plan({ modes: ["survival"], tunings: [BRIEF], runs: 12, ...fields });
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

describe("the forced-pick and ban experiment", () => {
  test("a block of seeds forces and bans every ability as evenly as it can, and never both in one run", () => {
    const assignments = seeds(ASSIGNMENT_BLOCK).map(assignAbilities);
    for (const arm of ["forced", "banned"]) {
      const all = assignments.flatMap((assignment) => assignment[arm]);
      const counts = ABILITIES.ids.map((id) => all.filter((each) => each === id).length);
      expect(Math.min(...counts)).toBe(Math.max(1, Math.floor(all.length / counts.length)));
      expect(Math.max(...counts)).toBe(Math.ceil(all.length / counts.length));
    }
    for (const { forced, banned } of assignments) expect(forced.filter((id) => banned.includes(id))).toEqual([]);
  });

  test("a run buys all that was forced, and nothing that was banned", () => {
    const survival = { rounds: 9, firstRoundBars: 1, lastRoundBars: 1, roundGold: 300 };
    const rules = resolveRules("survival", "normal", [{ survival }]);
    const setup = {
      mode: "survival",
      rules,
      bot: { persona: "average", restrictions: [] },
      party: 1,
      latencyMs: 0,
      assignsAbilities: true,
    };
    for (const seed of seeds(4)) {
      const owned = recordRun(setup, seed).survival.picks[0].map(({ ability }) => ability);
      expect(owned).toEqual(expect.arrayContaining(assignAbilities(seed).forced));
      expect(assignAbilities(seed).banned.filter((id) => owned.includes(id))).toEqual([]);
    }
  });

  test("an ability that decides runs is found, and the others are not blamed", () => {
    const experiment = new AbilityEffects();
    for (const seed of seeds(4400))
      experiment.add(seed, assignAbilities(seed).forced.includes("ember") || seed % 2 === 0);
    const { ember, ...others } = experiment.result().effects;
    expect(ember.forced.winRateDelta).toBeCloseTo(0.5, 1);
    for (const { forced } of Object.values(others)) expect(Math.abs(forced.winRateDelta)).toBeLessThan(0.12);
  });
});

test("a party's run counts once toward a win rate, and each hero toward a pick rate", () => {
  const rates = new PickRates();
  rates.add([[{ ability: "ember", round: 2 }], [{ ability: "ember", round: 5 }]], true);
  rates.add([[{ ability: "ember", round: 2 }], []], false);
  expect(rates.result()).toMatchObject({ ember: { runs: 2, pickRate: 0.75, meanRound: 3, winRate: 0.5 }, echo: null });
});

test("deaths by round account for every loss, and attributes start at the hero's own and rise", async () => {
  const [{ survival, losses, wins, runs, abilityEffects }] = (await runExperiment(request(), pool)).cells;
  const { rounds } = survival;
  expect(Math.min(wins, losses)).toBeGreaterThan(0);
  expect(rounds[0]).toMatchObject({ round: 1, reached: runs, attributes: { damage: 1, maxHp: 10, regeneration: 0 } });
  expect(rounds.map(({ reached, deaths }) => reached - deaths)).toEqual([
    ...rounds.slice(1).map(({ reached }) => reached),
    wins,
  ]);
  expect(rounds.at(-1).attributes.maxHp).toBeGreaterThan(10);
  expect(abilityEffects).toBeUndefined();
});

test("the experiment is played only where there are abilities, and a plan counts it", async () => {
  const both = request({ modes: ["level1", "survival"], abilities: true, runs: 2 });
  let last;
  const { cells } = await runExperiment(both, pool, { onProgress: (progress) => (last = progress) });
  expect(cells.map((cell) => cell.abilityEffects?.runs)).toEqual([undefined, 2]);
  expect([countRuns(both), last.done]).toEqual([6, 6]);
});

test.each([
  ["a comparison", { vs: { hero: { hp: 300 } } }],
  ["one run that was lost in round 1", { runs: 1, tunings: [{ hero: { hp: 1, speed: 1, attack: 0 } }] }],
])("Survival's report of %s has its plots, a row for each ability, and no broken number", async (_name, fields) => {
  const result = await runExperiment(request({ abilities: true, runs: 4, ...fields }), pool);
  const html = renderReport(result, "en");
  const page = parseHTML(html).document;
  const plots = [...page.querySelectorAll("svg")].map((svg) => svg.getAttribute("aria-label"));
  expect(plots).toEqual(expect.arrayContaining(["Deaths by round", "Max HP", "Damage by source"]));
  const table = page.querySelector("table.abilities");
  expect([...table.querySelectorAll("code")].map((id) => id.textContent).sort()).toEqual(ABILITIES.ids.toSorted());
  expect(table.querySelector("thead").textContent).toMatch(/Picked.*Won when picked.*if forced.*if banned/);
  expect(html + renderReport(result, "zh")).not.toMatch(/NaN|undefined|Infinity|null/);
});
