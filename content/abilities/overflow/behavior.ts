import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  memory: { charge: 0 },
  onOverflow({ memory, rules }, hp) {
    memory.charge = Math.min(rules.most, memory.charge + hp * rules.damage);
  },
  empower(ability, move) {
    const { charge } = ability.memory;
    if (move !== "shoot" || charge === 0) return 1;
    ability.memory.charge = 0;
    ability.showSparingly();
    return 1 + charge;
  },
});
