import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  adjust(ability, total, own) {
    if (ability.isMoving) total.fireRate += (own.speed / 100) * ability.rules.shots;
  },
  onFire(ability) {
    if (ability.isMoving) ability.showSparingly();
  },
});
