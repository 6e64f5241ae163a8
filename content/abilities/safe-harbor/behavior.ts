import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  onHold(ability) {
    ability.heal(ability.hero.maxHp * ability.rules.heal);
    ability.show();
  },
});
