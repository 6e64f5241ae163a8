import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  onBeat(ability) {
    const { hero, rules } = ability;
    const passed = ability.isMoving ? ability.allWithin(hero, rules.radius) : [];
    for (const enemy of passed) {
      enemy.chillTick = ability.tickAfter(rules.beats) + 1;
      enemy.chill = rules.slow;
    }
    if (passed.length > 0) ability.blast(hero, rules.radius, rules.damage);
  },
});
