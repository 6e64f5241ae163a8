import { priceOf } from "../../../shared/growth/choices.ts";
import { ATTRIBUTES, GROUP_OF, type Build, type Choice, type Offer } from "../../../shared/protocol/growth.ts";
import type { Rules } from "../../../shared/rules/rules.ts";

/** A tuning can make things free. */
export const MOST_PURCHASES = 200;

/** The cheapest upgrade or offer, if the gold covers it. Abilities that only earn gold are passed over. */
export function cheapestPurchase(
  build: Build,
  offers: readonly Offer[],
  gold: number,
  rules: Rules,
): Choice | undefined {
  const upgrades = ATTRIBUTES.map((attribute): Choice => ({
    type: "upgrade",
    attribute,
    level: build.levels[attribute],
  }));
  const abilities = offers
    .filter(({ ability }) => GROUP_OF[ability] !== "economy")
    .map(({ ability }): Choice => ({ type: "buy", ability }));
  return [...upgrades, ...abilities]
    .filter((choice) => priceOf(choice, build, rules) <= gold)
    .sort((a, b) => priceOf(a, build, rules) - priceOf(b, build, rules))[0];
}
