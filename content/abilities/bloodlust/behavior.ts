import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import { gainStacks, SPEED_STACK_HOOKS } from "../speed-stacks-behavior.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  ...SPEED_STACK_HOOKS,
  memory: { stacks: 0, beatsHeld: 0 },
  onKill: (ability) => gainStacks(ability, 1),
});
