import type { Interval } from "./lab.ts";
import type { Affix, EnemyKind, EnemyMove, GoalId, Variant } from "./names.ts";

/** What the lab's results say of where heroes lose HP, and of what kills them. */

/** Who made an attack. Every field is absent for a hazard, which no enemy makes. */
export interface Attacker {
  readonly enemy?: EnemyKind;
  /** Absent for the plain variant. */
  readonly variant?: Variant;
  readonly affix?: Affix;
  readonly isChampion?: true;
}

export interface DamageSource extends Attacker {
  readonly move: EnemyMove;
}

/** A part of a run: a round, a room, or, in a mode with neither, the stage that has this goal. */
export interface Place {
  readonly goal?: GoalId;
  readonly round?: number;
  readonly room?: string;
  /** The boss's stage in that room, from 1. */
  readonly stage?: number;
}

/** The hit that downed the last hero standing, and where it fell. */
export interface KillingBlow extends DamageSource, Place {
  readonly goal: GoalId;
  readonly heroId: number;
}

/** One source of killing blows, over all the lost runs of a series. */
export interface KillingBlowSummary extends DamageSource {
  readonly runs: number;
  /** Of the lost runs. */
  readonly share: number;
  readonly shareInterval: Interval;
  /** Where it ended the most runs, and the first seed that it ended there. */
  readonly place: Place;
  readonly seed: number;
}

/** `hpLost` and `hits` are per hero, over the runs that reached the place. The other two are counts. */
export interface SourceDamage extends DamageSource {
  readonly hpLost: number;
  readonly hits: number;
  /** Heroes downed, revived or not. */
  readonly downs: number;
  readonly killingBlows: number;
}

export interface PlaceDamage extends Place {
  /** The runs that reached it, and those that were lost in it. */
  readonly reached: number;
  readonly losses: number;
  /** Per hero, over the runs that reached it. */
  readonly hpLost: number;
  /** The greatest first. */
  readonly sources: readonly SourceDamage[];
}

export interface DamageSummary {
  /** The commonest first. */
  readonly killingBlows: readonly KillingBlowSummary[];
  /** Every place in which some hero was hit, in the order of play. */
  readonly damageByPlace: readonly PlaceDamage[];
}
