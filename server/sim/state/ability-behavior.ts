import type { HeroHit } from "../../../shared/combat/context.ts";
import type { Attributes } from "../../../shared/growth/attributes.ts";
import type { AttackTiming } from "../../../shared/hero/context.ts";
import type { HeroAct, HeroAttack } from "../../../shared/protocol/names.ts";
import type { Kill } from "./run.ts";
import type { Enemy, Volley } from "./world.ts";

/**
 * The moments at which an ability can act, all on its hero's own timeline. A hero's abilities are called in the order
 * in which they were bought. Damage that an ability deals reaches only `onDamage` and `onKill`, and those two must deal
 * none: that is why no set of abilities can trigger without end.
 */
export interface AbilityHooks<Context> {
  onEquip?(ability: Context): void;
  /** Adds to `total`, twice a beat. A link reads `own`, which no ability has touched, so links never feed each other. */
  adjust?(ability: Context, total: Attributes, own: Readonly<Attributes>): void;
  /** Called twelve times a second, with the px that the hero has covered since the last time. */
  onStride?(ability: Context, stride: number): void;
  onBeat?(ability: Context, beat: number): void;
  onAct?(ability: Context, act: HeroAct): void;
  /** Returns a factor on an attack that is about to be made, where a client cannot predict it. */
  empower?(ability: Context, move: HeroAttack): number;
  /** Its definition's `empower` or `guard` has applied. Without this hook, the ability is shown on its hero. */
  onTrigger?(ability: Context): void;
  /** Called after `empower`, with the power that the attack ended up with. */
  onAttack?(ability: Context, move: HeroAttack, timing: AttackTiming): void;
  onFire?(ability: Context, volley: Volley, timing: AttackTiming): void;
  /** The hero's own weapon has hit. The enemy may be dead. */
  onHit?(ability: Context, enemy: Enemy, hit: HeroHit<Volley>): void;
  /** An enemy has lost HP to the hero, by any means. */
  onDamage?(ability: Context, hpLost: number): void;
  onKill?(ability: Context, kill: Kill): void;
  /** The hero has been hit. It may be at 0 HP, and can still be saved. */
  onHurt?(ability: Context, damage: number): void;
  /** The hero has regenerated HP that there was no room for. */
  onOverflow?(ability: Context, hp: number): void;
  onHold?(ability: Context): void;
  onFlip?(ability: Context): void;
  onRoundEnd?(ability: Context): void;
  /** The hero is in another room, where the places that the ability remembers mean nothing. */
  onRoom?(ability: Context): void;
}

/** What an ability does on the server. It holds no state: whatever it must remember goes in its memory, as JSON. */
export interface AbilityBehavior<Context = never, Memory = unknown> extends AbilityHooks<Context> {
  /** Its memory as it is bought. */
  readonly memory?: Memory;
}
