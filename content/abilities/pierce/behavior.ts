import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  onHit(ability, enemy, { volley, isFirst, isFirstOnEnemy }) {
    if (volley && isFirstOnEnemy && !isFirst) ability.showSparingly(enemy);
  },
});
