import { ATTRIBUTES, type Build, type Choice, type ChoiceRefusal } from "../protocol/growth.ts";
import type { HeroStats } from "../hero/stats.ts";
import { abilityRules, type Rules } from "../rules/rules.ts";
import { attributesOf, byAttribute } from "./attributes.ts";

export const MULTIPLIER_STEP = 0.25;

function listPrice(choice: Choice, build: Build, rules: Rules): number {
  const { growth } = rules;
  switch (choice.type) {
    case "upgrade":
      return growth.upgradePrice + growth.upgradePriceRise * build.levels[choice.attribute];
    case "buy":
      return abilityRules(rules, choice.ability).price * (1 + growth.abilityPriceRise * build.abilities.length);
    case "reroll":
      return growth.rerollPrice + growth.rerollPriceRise * build.rerolls;
    case "reallocate": {
      const distances = ATTRIBUTES.map((attribute) => choice.multipliers[attribute] - 1);
      return growth.reallocationPrice * distances.reduce((sum, distance) => sum + distance * distance, 0);
    }
    default:
      return 0;
  }
}

export function priceOf(choice: Choice, build: Build, rules: Rules): number {
  return Math.round(listPrice(choice, build, rules) * (1 - build.discount));
}

function addsUp(multipliers: Build["multipliers"], rules: Rules): boolean {
  const values = ATTRIBUTES.map((attribute) => multipliers[attribute]);
  return (
    values.every((value) => value >= 0 && value <= rules.growth.multiplierMax && value % MULTIPLIER_STEP === 0) &&
    values.reduce((sum, value) => sum + value) === ATTRIBUTES.length
  );
}

function objectionTo(choice: Choice, build: Build, rules: Rules): ChoiceRefusal | undefined {
  switch (choice.type) {
    case "upgrade":
      return choice.level === build.levels[choice.attribute] ? undefined : "alreadyMade";
    case "buy":
    case "lock":
      if (build.abilities.includes(choice.ability)) return "alreadyMade";
      return build.offers.some(({ ability }) => ability === choice.ability) ? undefined : "notOffered";
    case "reroll":
      if (choice.rerolls !== build.rerolls) return "alreadyMade";
      return build.offers.filter(({ locked }) => locked).length >= rules.growth.offers ? "allLocked" : undefined;
    case "reallocate":
      if (!addsUp(choice.multipliers, rules)) return "doesNotAddUp";
      if (ATTRIBUTES.every((name) => choice.multipliers[name] === build.multipliers[name])) return "alreadyMade";
      return build.mayReallocate ? undefined : "notNow";
    case "ready":
      return undefined;
  }
}

/** Why a choice cannot be made during an upgrade step, if it cannot. The upgrade screen and the server both call this. */
export function refusalOf(choice: Choice, build: Build, gold: number, rules: Rules): ChoiceRefusal | undefined {
  const objection = objectionTo(choice, build, rules);
  if (objection) return objection;
  return priceOf(choice, build, rules) > Math.max(0, gold) ? "notEnoughGold" : undefined;
}

/**
 * Whether it is an upgrade that would leave its attribute as it is: at its cap, or at ×0. The screen and the room refuse
 * one. The simulation does not, so that a recording which holds one still verifies.
 */
export function hasNoEffect(choice: Choice, build: Build, rules: Rules, stats: HeroStats): boolean {
  if (choice.type !== "upgrade") return false;
  const { attribute } = choice;
  const levels = byAttribute((name) => build.levels[name] + Number(name === attribute));
  const raised = attributesOf({ levels, multipliers: build.multipliers }, rules, stats);
  return raised[attribute] === attributesOf(build, rules, stats)[attribute];
}
