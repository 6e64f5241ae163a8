import { expect, test } from "vitest";
import { STEPS } from "../../../content/modes/expedition/route.ts";
import { resolveRules } from "../../../content/rules.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { WARDEN_MOVES } from "../sim/rooms.ts";
import { faultsOf as faultsIn, madeUpSampler } from "./made-up-sampler.ts";

const COSTS = { 0: 10, 1: 50, 2: 90, 4: 200, 5: 250, 7: 400, 10: 1000, 12: 300 };

function fightsAt(step, seed) {
  const { kind, library } = STEPS[step];
  return (kind === "boss" ? [1, 2, 3] : [0]).map((stage) => {
    const damage = COSTS[step] * Math.max(1, stage) + (seed % 7);
    const template = library[seed % library.length].name;
    const hits = seed % 5 === 0 ? [] : [{ x: 0, y: 0 }];
    const dodging = { seconds: 40, shotsToDodge: 30, dodges: 20, attackBeats: 50 };
    return { step, kind, template, stage, damage, toll: damage / 300, hits, ...dodging };
  });
}

/** The subjects that fail when a claim judges made-up runs, whose fights `alter` changes. */
function faultsOf(id, alter, rehearsedIn = () => WARDEN_MOVES) {
  const rules = (difficulty) => resolveRules("expedition", difficulty);
  const fields = { mode: "expedition", budget: 60, tempo: new TempoMap(), rules };
  const runOf = (seed, difficulty, _bot, { change }) => {
    const steps = change ? [change.expedition.firstStep] : Object.keys(COSTS).map(Number);
    return {
      fights: steps.flatMap((step) => fightsAt(step, seed)).map((fight) => ({ ...fight, ...alter(fight) })),
      rehearsed: rehearsedIn(difficulty, seed),
    };
  };
  return faultsIn(id, madeUpSampler(fields, runOf));
}

const usual = () => ({});
const where = (field, value, change) => (fight) => (fight[field] === value ? change : {});

test.each([
  ["difficulty-rises-along-route", usual, []],
  ["difficulty-rises-along-route", where("step", 2, { damage: 53 }), ["step 2 (minion)"]],
  ["difficulty-rises-along-route", where("stage", 3, { damage: 500 }), ["stage 3"]],
  ["difficulty-rises-along-route", where("step", 1, { toll: 9 }), ["other minion rooms"]],
  ["parallel-rooms-match", usual, []],
  ["parallel-rooms-match", where("template", "dry-dock", { damage: 320 }), ["step 4 (minion)"]],
  ["elites-approach-boss", usual, []],
  [
    "elites-approach-boss",
    ({ step, template }) => (step === 10 ? { damage: template === "kennels" ? 800 : 700 } : {}),
    ["elite rooms"],
  ],
  ["elites-approach-boss", where("template", "kennels", { damage: 2000 }), ["elite rooms"]],
  ["stages-can-be-dodged", usual, []],
  ["stages-can-be-dodged", where("stage", 2, { hits: [{ x: 0, y: 0 }] }), ["stage 2"]],
  ["stages-can-be-dodged", where("stage", 3, { seconds: 20 }), ["stage 3"]],
  ["fights-leave-a-window", usual, []],
  ["fights-leave-a-window", where("stage", 3, { attackBeats: 15 }), ["stage 3"]],
  ["fights-leave-a-window", where("template", "slipway", { dodges: 0 }), ["slipway"]],
  ["attacks-are-rehearsed", usual, []],
])("%s, case %#, faults the right findings", async (id, alter, faults) => {
  expect(await faultsOf(id, alter)).toEqual(faults);
});

test("one run that meets the Warden untaught refutes the rehearsal", async () => {
  const rehearsedIn = (difficulty, seed) => WARDEN_MOVES.slice(Number(difficulty === "hard" && seed === 7));

  expect(await faultsOf("attacks-are-rehearsed", usual, rehearsedIn)).toEqual([
    "every persona, on easy, normal and hard",
  ]);
});
