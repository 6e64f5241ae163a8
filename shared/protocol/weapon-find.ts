import type { Point } from "./space.ts";

/** A hero takes a find by resting within so many px of it, for so many beats. */
export const FIND_REACH = 44;
export const FIND_BEATS = 3;

/** A weapon on the ground, which any hero may take in exchange for its own. It is replaced, never changed in place. */
export interface WeaponFindView extends Point {
  readonly weapon: string;
  /** The hero who has rested on it since `sinceTick`, or 0. */
  readonly takerId: number;
  readonly sinceTick: number;
  /** Heroes who were on it when it was laid down. They must step off before they can take it. */
  readonly blockedIds: readonly number[];
}
