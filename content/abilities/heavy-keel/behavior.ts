import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  adjust({ rules }, total, own) {
    total.damage += (own.maxHp / 100) * rules.damage;
  },
  onHit: (ability, enemy) => ability.showSparingly(enemy),
});
