import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  memory: { isSpent: false },
  onEquip: (ability) => ability.setCounter(1),
  onHurt(ability) {
    const { hero, memory } = ability;
    if (hero.hp > 0 || memory.isSpent) return;
    memory.isSpent = true;
    hero.hp = hero.maxHp * ability.rules.heal;
    ability.setCounter(0);
    ability.show();
  },
  onRoundEnd(ability) {
    ability.memory.isSpent = false;
    ability.setCounter(1);
  },
});
