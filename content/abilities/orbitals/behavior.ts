import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import { orbitalAt } from "./blades.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  // The ids of the enemies that have been cut in this beat.
  memory: { cut: [] as number[] },
  onBeat({ memory }) {
    memory.cut = [];
  },
  onStride(ability) {
    const { hero, run, rules, memory } = ability;
    const inSight = ability.within(hero, rules.distance + rules.radius);
    if (inSight.length === 0) return;
    for (let blade = 0; blade < rules.count; blade++) {
      for (const enemy of ability.within(orbitalAt(hero, blade, run.rules, run.tempo), rules.radius)) {
        if (!inSight.includes(enemy) || memory.cut.includes(enemy.id)) continue;
        memory.cut.push(enemy.id);
        ability.damage(enemy, rules.damage);
        ability.showSparingly(enemy);
      }
    }
  },
});
