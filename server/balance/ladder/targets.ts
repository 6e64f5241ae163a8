import type { Mode } from "../../../shared/protocol/names.ts";

// What the design asks of the nine steps. The claims check these, and `ladder` fits to them.

export type Band = readonly [low: number, high: number];

/** Every persona has a step that it wins at such a rate. */
export const CONTESTED: Band = [0.3, 0.7];
/** The most that one step may take from a persona's win rate. */
export const MOST_DROP = 0.45;
export const AVERAGE_ON_NORMAL: Band = [0.4, 0.8];
export const EXPERT_ON_HARD: Band = [0.3, 0.8];
/** Level 1 is the first thing that a novice plays, so it is the most forgiving. */
export const noviceOnEasy = (mode: Mode): Band => [mode === "level1" ? 0.8 : 0.4, 1];
/** At this rate, two tries at each level finish the campaign three times in four. */
export const NOVICE_ON_FIRST: Band = [0.8, 1];
