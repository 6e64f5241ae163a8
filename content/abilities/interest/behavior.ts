import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  onRoundEnd(ability) {
    const { hero, rules } = ability;
    hero.gold += rules.gold + Math.floor(Math.max(0, hero.gold) * rules.share);
    ability.show();
  },
});
