import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  onDamage(ability, hpLost) {
    if (ability.heal(hpLost * ability.rules.share) === 0) ability.showSparingly();
  },
});
