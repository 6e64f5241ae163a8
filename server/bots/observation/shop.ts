import { ABILITIES } from "../../../content/catalog.ts";
import type * as Seen from "../../../shared/bot-api.d.ts";
import { hasNoEffect, priceOf } from "../../../shared/growth/choices.ts";
import { ATTRIBUTES, type Choice } from "../../../shared/protocol/growth.ts";
import type { Screen } from "./screen.ts";

export function shopOn({ view, hero: { build, stats }, rules }: Screen): Seen.Shop | null {
  if (!view.upgradeStep || !build) return null;
  const price = (choice: Choice): number => priceOf(choice, build, rules);
  return {
    isReady: build.ready,
    offers: build.offers.map(({ ability, locked }) => ({
      ability,
      group: ABILITIES.get(ability).group,
      price: price({ type: "buy", ability }),
      isLocked: locked,
    })),
    upgrades: ATTRIBUTES.map((attribute) => ({ type: "upgrade" as const, attribute, level: build.levels[attribute] }))
      .filter((upgrade) => !hasNoEffect(upgrade, build, rules, stats))
      .map((upgrade) => ({ attribute: upgrade.attribute, level: upgrade.level, price: price(upgrade) })),
    rerollPrice: price({ type: "reroll", rerolls: build.rerolls }),
    multipliers: { ...build.multipliers },
    mayReallocate: build.mayReallocate,
  };
}
