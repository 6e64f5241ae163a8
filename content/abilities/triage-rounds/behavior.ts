import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  memory: { hits: 0 },
  onHit(ability, _, { move }) {
    const { hits, heal } = ability.rules;
    if (move === "shoot" && ++ability.memory.hits % hits === 0 && ability.heal(heal) < heal) ability.showSparingly();
  },
});
