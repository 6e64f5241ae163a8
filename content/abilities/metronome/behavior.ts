import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  memory: { shownBeat: 0 },
  onEquip({ hero, memory }) {
    memory.shownBeat = hero.forgivenBeat;
  },
  onStride(ability) {
    const { hero, memory } = ability;
    if (memory.shownBeat !== hero.forgivenBeat) ability.show();
    memory.shownBeat = hero.forgivenBeat;
  },
});
