import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  memory: { gained: 0, gainedBeforeRound: 0 },
  onKill(ability, { overkill }) {
    const { memory, rules } = ability;
    const most = memory.gainedBeforeRound + rules.perRound;
    if (memory.gained >= most) return;
    memory.gained = Math.min(most, memory.gained + overkill * rules.share);
    ability.setCounter(memory.gained);
    ability.showSparingly();
  },
  onRoundEnd({ memory }) {
    memory.gainedBeforeRound = memory.gained;
  },
  adjust({ memory }, total) {
    total.maxHp += Math.floor(memory.gained);
  },
});
