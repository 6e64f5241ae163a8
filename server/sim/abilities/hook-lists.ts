import type { AbilityHooks } from "../state/ability-behavior.ts";

/** The hooks that are called for all of a hero's abilities in turn. */
type HookName = Exclude<keyof AbilityHooks<never>, "onEquip" | "empower" | "onTrigger">;

type Bound<Hook> = Hook extends (ability: never, ...rest: infer Rest) => void ? (...rest: Rest) => void : never;

/** For each hook, the abilities that have it, in the order of purchase. That is seldom more than one or two. */
export type HookLists = { readonly [Name in HookName]: Bound<AbilityHooks<never>[Name]>[] };

export const newHookLists = (): HookLists => ({
  adjust: [],
  onStride: [],
  onBeat: [],
  onAct: [],
  onAttack: [],
  onFire: [],
  onHit: [],
  onDamage: [],
  onKill: [],
  onHurt: [],
  onOverflow: [],
  onHold: [],
  onFlip: [],
  onRoundEnd: [],
  onRoom: [],
});

export function addHooks<Context>(lists: HookLists, hooks: AbilityHooks<Context>, context: Context): void {
  for (const name of Object.keys(lists) as HookName[]) {
    const hook: ((ability: Context, ...rest: never[]) => void) | undefined = hooks[name]?.bind(hooks);
    if (hook) (lists[name] as unknown[]).push(hook.bind(undefined, context));
  }
}
