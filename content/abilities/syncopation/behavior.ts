import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  onAttack(ability, _, { judgement }) {
    if (judgement && !Number.isInteger(judgement.beat)) ability.showSparingly();
  },
});
