import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  onHurt(ability, damage) {
    const { hero, rules } = ability;
    if (damage === 0) return;
    ability.show(hero, rules.radius);
    for (const enemy of ability.within(hero, rules.radius)) ability.damageExactly(enemy, damage * rules.share);
  },
});
