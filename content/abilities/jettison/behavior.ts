import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  adjust({ hero, rules }, total) {
    total.speed += Math.round(((hero.maxHp - hero.hp) / 100) * rules.speed);
  },
  onHurt: (ability) => ability.showSparingly(),
});
