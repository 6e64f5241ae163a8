import { priceOf } from "../../../shared/growth/choices.ts";
import { ATTRIBUTES, type Build, type Choice, type Offer } from "../../../shared/protocol/growth.ts";
import type { Run } from "../state/run.ts";

/** A tuning can make things free, so automatic buying needs an end. */
export const MOST_PURCHASES = 200;

/** The cheapest upgrade or offer, if the gold covers it. Abilities that only earn gold are passed over. */
export function cheapestPurchase(run: Run, build: Build, offers: readonly Offer[], gold: number): Choice | undefined {
  const { rules, content } = run;
  const upgrades = ATTRIBUTES.map((attribute): Choice => ({
    type: "upgrade",
    attribute,
    level: build.levels[attribute],
  }));
  const abilities = offers
    .filter(({ ability }) => content.abilities.get(ability).group !== "economy")
    .map(({ ability }): Choice => ({ type: "buy", ability }));
  return [...upgrades, ...abilities]
    .filter((choice) => priceOf(choice, build, rules) <= gold)
    .sort((a, b) => priceOf(a, build, rules) - priceOf(b, build, rules))[0];
}
