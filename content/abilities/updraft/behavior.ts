import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import { isAirborne } from "../../../shared/hero/status.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  memory: { wasAirborne: false },
  onStride(ability) {
    const { hero, rules, memory } = ability;
    const hasLanded = memory.wasAirborne && !isAirborne(hero);
    memory.wasAirborne = isAirborne(hero);
    if (!hasLanded) return;
    for (const enemy of ability.allWithin(hero, rules.radius)) ability.shove(enemy, rules.distance);
    ability.blast(hero, rules.radius, rules.damage);
  },
});
