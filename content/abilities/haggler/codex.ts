import { defineAbilityCodex } from "../../../client/ui/codex/ability-codex.ts";
import { priceOf } from "../../../shared/growth/choices.ts";
import definition from "./definition.ts";

export default defineAbilityCodex(definition, {
  preview({ discount }, { build, rules }) {
    const upgrade = { type: "upgrade", attribute: "damage", level: build.levels.damage } as const;
    return [
      priceOf(upgrade, build, rules),
      priceOf(upgrade, { ...build, discount: build.discount + (1 - build.discount) * discount }, rules),
    ];
  },
});
