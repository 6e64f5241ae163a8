import type { RoomKind } from "./expedition.ts";
import type { Interval } from "./lab.ts";
import type { EnemyMove } from "./names.ts";
import type { Point } from "./space.ts";

/** What an Expedition adds to the lab's results. A fight is one room, or one stage of a boss. */

/** Hits are counted in squares this wide, in px. */
export const HIT_SQUARE = 40;

export interface FightPlace {
  /** The step of the route. */
  readonly step: number;
  readonly kind: RoomKind;
  readonly isBranch: boolean;
  readonly template: string;
  /** A boss's stage, from 1. It is 0 in any other room. */
  readonly stage: number;
}

/** Means are per hero and visit. */
export interface FightFigures {
  readonly visits: number;
  /** Runs that ended here, lost or out of time. */
  readonly endings: number;
  readonly seconds: number;
  readonly damage: number;
  /** The damage as a share of the hero's max HP. */
  readonly toll: number;
  readonly tollInterval: Interval | null;
  readonly shotsPerSecond: number;
  /** Null if there was nothing to dodge. */
  readonly attacksAfterDodge: number | null;
}

export interface FightSummary extends FightPlace, FightFigures {
  /** Hits, counted by the centre of the square in which they fell. */
  readonly hits: readonly (Point & { readonly count: number })[];
}

/** A step's parallel rooms, taken together. */
export type StepSummary = Omit<FightPlace, "template"> & FightFigures;

export interface AttackSummary {
  /** How many attacks were made. A wave of shots is one attack. */
  readonly made: number;
  readonly hits: number;
}

/** Lists are in the route's order, and hold what some run reached. */
export interface ExpeditionSummary {
  readonly steps: readonly StepSummary[];
  readonly fights: readonly FightSummary[];
  readonly attacks: Partial<Record<EnemyMove, AttackSummary>>;
}
