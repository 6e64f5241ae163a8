import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  memory: { distance: 0 },
  onStride({ memory }, stride) {
    memory.distance += stride;
  },
  onBeat(ability) {
    const { hero, memory, rules } = ability;
    const before = hero.shield;
    hero.shield = Math.min(hero.maxHp * rules.most, before + (memory.distance / 100) * rules.shield);
    memory.distance = 0;
    if (hero.shield > before) ability.showSparingly();
  },
});
