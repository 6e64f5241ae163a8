import type { Attributes } from "../../../shared/growth/attributes.ts";
import type { AttackTiming } from "../../../shared/hero/context.ts";
import type { ABILITY_GROUPS, AbilityGroup, AbilityId } from "../../../shared/protocol/growth.ts";
import type { EnemyKind, HeroAct, HeroAttack, Strength } from "../../../shared/protocol/names.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import type { HeroHit } from "../combat/combat-resolver.ts";
import type { Enemy, Volley } from "../world.ts";
import type { Bearer } from "./bearer.ts";

/** An enemy's hit, about to land. */
export interface Impact {
  damage: number;
  interrupts: boolean;
}

export interface Kill {
  readonly kind: EnemyKind;
  readonly strength: Strength;
  /** Damage past the HP that the enemy had left. */
  readonly overkill: number;
}

/**
 * The moments at which an ability can act, all on its hero's own timeline. Damage that an ability deals reaches only
 * `onWound` and `onKill`, and those two must deal none: that is why no set of abilities can trigger without end.
 */
export interface Hooks {
  /** Adds to `total`. A link reads `own`, which no ability has touched, so links never feed each other. */
  adjust?(total: Attributes, own: Readonly<Attributes>): void;
  /** Twelve times a second. `stride` is the px covered since the last. */
  onStride?(stride: number): void;
  onBeat?(beat: number): void;
  onAct?(act: HeroAct): void;
  /** Returns the factor on an attack that is about to be made. */
  empower?(move: HeroAttack, timing: AttackTiming): number;
  /** After `empower`, with the power that the attack ended up with. */
  onAttack?(move: HeroAttack, timing: AttackTiming): void;
  onFire?(volley: Volley, timing: AttackTiming): void;
  /** The hero's own weapon has hit. The enemy may be dead. */
  onHit?(enemy: Enemy, hit: HeroHit): void;
  onWound?(hpLost: number): void;
  onKill?(kill: Kill): void;
  guard?(impact: Impact): void;
  /** The hero may be at 0 HP, and can still be saved. */
  onHurt?(damage: number): void;
  /** Regeneration that there was no room for. */
  onOverflow?(hp: number): void;
  onHold?(): void;
  onFlip?(): void;
  onRoundEnd?(): void;
  /** The hero is in another room, where the places that it remembers mean nothing. */
  onRoom?(): void;
}

/** Makes one hero's copy of an ability. What it needs to remember lives in the closure. */
export type Ability<Id extends AbilityId> = (bearer: Bearer, rules: Rules["abilities"][Id]) => Hooks;

export type Abilities<Ids extends AbilityId> = { readonly [Id in Ids]: Ability<Id> };

export type AbilitiesOf<Group extends AbilityGroup> = Abilities<(typeof ABILITY_GROUPS)[Group][number]>;
