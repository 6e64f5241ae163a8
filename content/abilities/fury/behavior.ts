import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import { gainStacks, SPEED_STACK_HOOKS } from "../speed-stacks-behavior.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  ...SPEED_STACK_HOOKS,
  // `owed` is damage taken that has not yet made a stack.
  memory: { stacks: 0, beatsHeld: 0, owed: 0 },
  onHurt(ability, damage) {
    const { memory, rules } = ability;
    memory.owed += damage;
    gainStacks(ability, Math.floor(memory.owed / rules.perStack));
    memory.owed %= rules.perStack;
  },
});
