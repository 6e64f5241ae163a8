import type { Phase } from "./names.ts";
import type { Rect } from "./space.ts";

/** A stretch of a lane, in px. */
export interface Span {
  readonly left: number;
  readonly right: number;
}

/** A floor of a side view, `z` px above the lane's ground. */
export interface Platform extends Span {
  readonly z: number;
  /** A solid one is a block from the ground up. Heroes jump up through any other, and can drop through it. */
  readonly solid: boolean;
  /** It stands only in this era. A lift is always there, and sets off only in this era. */
  readonly era: Phase | undefined;
  /** Above 0, it is a lift. In each cycle it waits, rises so far, waits and comes down, for a quarter each. */
  readonly rise: number;
  readonly cycleBeats: number;
  /** The beat on which a cycle starts. */
  readonly offsetBeats: number;
}

/** An enemy that can be hurt only in the Past, and on which walls and hazards depend. `id` is its name in the level. */
export interface BreakableView {
  readonly id: string;
  readonly enemyId: number;
  readonly isBroken: boolean;
}

export const CURRENT_LOOKS = ["belt", "tilt", "water"] as const;

/** Ground that carries whoever stands on it, `z` px up. shared/space/currents.ts says how far. */
export interface Current extends Rect {
  readonly z: number;
  /** In px per second. */
  readonly speedX: number;
  readonly speedY: number;
  /** A factor on that speed for each beat of a cycle, which repeats from beat 0. */
  readonly pattern: readonly number[];
  /** It runs only in this era. */
  readonly era: Phase | undefined;
  readonly look: (typeof CURRENT_LOOKS)[number];
}

/** What a level adds to plain ground. shared/space/floors.ts answers questions about it. */
export interface TerrainFeatures {
  readonly platforms: readonly Platform[];
  readonly pits: readonly Span[];
  readonly currents: readonly Current[];
  /** The x of each barrier that is still closed. Each is in the terrain's cover too. */
  readonly barriers: readonly number[];
  /** Those that have been placed so far. */
  readonly breakables: readonly BreakableView[];
  /** The walls of the broken ones. Rubble stops heroes in the Past, stops no shot, and is missing in the Future. */
  readonly rubble: readonly Rect[];
  /**
   * The ground is this era's from `eraTick` on. It follows a flip a beat or two later, so that every player has been
   * told of the change before their own hero meets it.
   */
  readonly era: Phase;
  readonly eraTick: number;
  /** The few changes before that one, with the latest first. They say whether a lift set off. */
  readonly priorEraTicks: readonly number[];
}
