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
