import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  onFire(ability) {
    if (ability.isMoving) ability.showSparingly();
  },
});
