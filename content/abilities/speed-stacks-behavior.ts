import type { AbilityContext } from "../../server/sim/abilities/ability-context.ts";
import type { Attributes } from "../../shared/growth/attributes.ts";

// For abilities that gather stacks which each give speed, and are lost one at a time.

type Stacking = AbilityContext<
  Record<"speed" | "stacks" | "fadeBeats", number>,
  Record<"stacks" | "beatsHeld", number>
>;

export function gainStacks(ability: Stacking, stacks: number): void {
  const { memory, rules } = ability;
  memory.stacks = Math.min(rules.stacks, memory.stacks + stacks);
  ability.setCounter(memory.stacks);
  if (stacks > 0) ability.showSparingly();
}

export const SPEED_STACK_HOOKS = {
  onBeat(ability: Stacking): void {
    const { memory, rules } = ability;
    if (memory.stacks > 0 && ++memory.beatsHeld % rules.fadeBeats === 0) gainStacks(ability, -1);
  },
  adjust({ memory, rules }: Stacking, total: Attributes): void {
    total.speed += memory.stacks * rules.speed;
  },
};
