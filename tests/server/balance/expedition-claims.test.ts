import { expect, test } from "vitest";
import { ENEMIES } from "../../../content/catalog.ts";
import { firstStepOf, STEPS } from "../../../content/modes/expedition/route.ts";
import { resolveRules } from "../../../content/rules.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { faultsOf as faultsIn, madeUpSampler } from "./made-up-sampler.ts";

const BOSS_MOVES = { 1: ENEMIES.get("warden").attacks, 2: ENEMIES.get("orrery").attacks };
/** By the step within a chapter. */
const COSTS = { 0: 10, 1: 50, 2: 90, 4: 200, 5: 250, 7: 400, 10: 1000, 12: 300 };

function fightsAt(step, seed) {
  const { chapter, kind, library } = STEPS[step];
  return (kind === "boss" ? [1, 2, 3] : [0]).map((stage) => {
    const damage = COSTS[step - firstStepOf(chapter)] * Math.max(1, stage) + (seed % 7);
    const template = library[seed % library.length].name;
    const hits = seed % 5 === 0 ? [] : [{ x: 0, y: 0 }];
    const dodging = { seconds: 40, shotsToDodge: 30, dodges: 20, attackBeats: 50 };
    return { step, kind, template, stage, damage, toll: damage / 300, hits, ...dodging };
  });
}

/** The subjects that fail when a claim judges made-up runs, whose fights `alter` changes. */
function faultsOf(id, alter, rehearsedIn = (chapter) => BOSS_MOVES[chapter]) {
  const rules = (difficulty) => resolveRules("expedition", difficulty);
  const fields = { mode: "expedition", budget: 60, tempo: new TempoMap(), rules };
  const runOf = (seed, difficulty, _bot, { change }) => {
    const { chapter, firstStep } = change.expedition;
    const places = firstStep === undefined ? Object.keys(COSTS).map(Number) : [firstStep];
    const steps = places.map((place) => place + firstStepOf(chapter));
    const fights = steps.flatMap((step) => fightsAt(step, seed)).map((fight) => ({ ...fight, ...alter(fight, seed) }));
    const last = fights.findIndex(({ isFatal }) => isFatal);
    return {
      won: last < 0 && seed % 2 === 0,
      fights: last < 0 ? fights : fights.slice(0, last + 1),
      rehearsed: rehearsedIn(chapter, difficulty, seed),
    };
  };
  return faultsIn(id, madeUpSampler(fields, runOf));
}

const both = (subject) => [`chapter 1, ${subject}`, `chapter 2, ${subject}`];
const usual = () => ({});
const where = (field, value, change) => (fight) => (fight[field] === value ? change : {});

test.each([
  ["difficulty-rises-along-route", usual, []],
  ["difficulty-rises-along-route", where("step", 2, { damage: 53 }), ["chapter 1, step 2 (minion)"]],
  ["difficulty-rises-along-route", where("stage", 3, { damage: 500 }), both("stage 3")],
  ["difficulty-rises-along-route", where("step", 1, { toll: 9 }), ["chapter 1, other minion rooms"]],
  ["parallel-rooms-match", usual, []],
  ["parallel-rooms-match", where("template", "dry-dock", { damage: 320 }), ["chapter 1, step 4 (minion)"]],
  ["elites-approach-boss", usual, []],
  [
    "elites-approach-boss",
    ({ step, template }) => (step === 10 ? { damage: template === "kennels" ? 800 : 700 } : {}),
    ["chapter 1, elite rooms"],
  ],
  ["elites-approach-boss", where("template", "kennels", { damage: 2000 }), ["chapter 1, elite rooms"]],
  ["stages-can-be-dodged", usual, []],
  ["stages-can-be-dodged", where("stage", 2, { hits: [{ x: 0, y: 0 }] }), both("stage 2")],
  ["stages-can-be-dodged", where("stage", 3, { seconds: 20 }), both("stage 3")],
  ["fights-leave-a-window", usual, []],
  ["fights-leave-a-window", where("stage", 3, { attackBeats: 15 }), both("stage 3")],
  ["fights-leave-a-window", where("template", "slipway", { dodges: 0 }), ["chapter 1, slipway"]],
  ["attacks-are-rehearsed", usual, []],
  ["boss-is-hardest-fight", where("stage", 3, { damage: 1500 }), []],
  ["boss-is-hardest-fight", usual, both("HP that the last stage costs")],
  [
    "boss-is-hardest-fight",
    ({ step, stage }, seed) => (stage === 3 ? { damage: 1500 } : { isFatal: step === 23 && seed % 4 > 0 }),
    ["chapter 2, runs that the boss ends"],
  ],
  ["difficulty-rises-along-route", where("step", 15, { damage: 53 }), ["chapter 2, step 15 (minion)"]],
])("%s, case %#, faults the right findings", async (id, alter, faults) => {
  expect(await faultsOf(id, alter)).toEqual(faults);
});

test("one run that meets a boss untaught refutes the rehearsal", async () => {
  const rehearsedIn = (chapter, difficulty, seed) =>
    BOSS_MOVES[chapter].slice(Number(chapter === 2 && difficulty === "hard" && seed === 7));

  expect(await faultsOf("attacks-are-rehearsed", usual, rehearsedIn)).toEqual([
    "chapter 2, every persona, on easy, normal and hard",
  ]);
});
