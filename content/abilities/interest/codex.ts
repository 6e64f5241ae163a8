import { defineAbilityCodex } from "../../../client/ui/codex/ability-codex.ts";
import { priceOf } from "../../../shared/growth/choices.ts";
import definition from "./definition.ts";

export default defineAbilityCodex(definition, {
  preview({ gold, share }, hero) {
    const price = priceOf({ type: "buy", ability: definition.id }, hero.build, hero.rules);
    return [0, gold + Math.floor(Math.max(0, hero.gold - price) * share)];
  },
});
