import { expect, test } from "vitest";
import { ABILITIES } from "../../../content/catalog.ts";
import { assignAbilities } from "../../../server/balance/abilities/assignment.ts";
import { Random } from "../../../shared/random.ts";
import { resolveRules } from "../../../content/rules.ts";
import { faultsOf as faultsIn, madeUpSampler } from "./made-up-sampler.ts";

const USUAL_RUNS = [];

function usualRun(seed) {
  const random = new Random(seed, "made up");
  const abilities = ABILITIES.ids.filter(() => random.chance(0.3));
  return { seed, won: seed % 2 === 0, abilities, fired: abilities, ...assignAbilities(seed) };
}

/**
 * The subjects that fail when a claim judges made-up runs. `describeRun` says how a run differs from an even chance.
 */
function faultsOf(id, describeRun) {
  const fields = { mode: "survival", budget: 400, rules: (difficulty) => resolveRules("survival", difficulty) };
  const runOf = (seed, _difficulty, bot, { change }) => {
    const run = (USUAL_RUNS[seed] ??= usualRun(seed));
    const changes = describeRun(run, bot, change);
    return changes ? { ...run, ...changes } : run;
  };
  return faultsIn(id, madeUpSampler(fields, runOf));
}

const usual = () => undefined;
const oneIn = (count, seed) => ({ won: seed % count === 0, roundsLasted: 9 });
const favouring =
  (...buildByArena) =>
  (_, bot, { survival }) => ({ roundsLasted: bot.includes(buildByArena[survival.arena]) ? 10 : 9 });
const without = (id, abilities) => abilities.filter((each) => each !== id);

test.each([
  ["no-single-dimension-wins", ({ seed }) => oneIn(25, seed), []],
  ["no-single-dimension-wins", ({ seed }, bot) => oneIn(bot.includes("speed") ? 10 : 25, seed), ["speed-only"]],
  ["no-links-wins-less", ({ seed }, bot) => oneIn(bot.includes("no-links") ? 4 : 2, seed), []],
  ["no-links-wins-less", usual, ["skilled"]],
  ["ignoring-phase-costs-20-points", ({ seed }, bot) => oneIn(bot.includes("blind") ? 8 : 2, seed), []],
  [
    "ignoring-phase-costs-20-points",
    ({ seed }, bot) => oneIn(bot === "average+phase-blind" ? 8 : 2, seed),
    ["skilled"],
  ],
  ["arenas-differ-in-best-build", favouring("attack", "survival", "speed"), []],
  ["arenas-differ-in-best-build", favouring("attack", "survival", "attack"), ["speed-only in the shoals"]],
  ["winning-builds-differ", usual, []],
  ["winning-builds-differ", ({ abilities }) => ({ abilities: [...abilities, "ember"] }), ["commonest ability"]],
  ["winning-builds-differ", () => ({ abilities: ["ember"] }), ["two winners", "commonest ability"]],
  ["no-ability-is-compulsory", usual, []],
  ["no-ability-is-compulsory", ({ won, forced }) => ({ won: won || forced.includes("ember") }), ["best forced"]],
  ["no-ability-is-compulsory", ({ won, banned }) => ({ won: won && !banned.includes("ember") }), ["worst banned"]],
  ["no-ability-is-compulsory", () => ({ won: true }), ["the experiment"]],
  ["no-ability-is-useless", usual, []],
  ["no-ability-is-useless", ({ won, forced }) => ({ won: won && !forced.includes("ember") }), ["worst forced"]],
  ["no-ability-is-useless", ({ abilities }) => ({ fired: without("ember", abilities) }), ["fires least"]],
])("%s, case %#, faults the right findings", async (id, describeRun, faults) => {
  expect(await faultsOf(id, describeRun)).toEqual(faults);
});

test.each([
  ["speed", []],
  ["attack", ["green"]],
])("Green must cost speed most, and here it costs %s most", async (hurtByGreen, faults) => {
  const hurt = {
    ...{ black: "survival", red: "attack", green: hurtByGreen },
    ...{ rending: "survival", warded: "attack", sowing: "speed" },
  };
  const describeRun = ({ seed }, bot, change) => {
    const added = Object.keys(hurt).find((sort) => change.enemies.chaser[sort].share > 0);
    return { roundsLasted: 12 + (seed % 3) - (added ? 1 + 3 * Number(bot.includes(hurt[added])) : 0) };
  };
  expect(await faultsOf("counters-hurt-their-builds-most", describeRun)).toEqual(faults);
});
