import type { AbilityId } from "./growth.ts";
import type { Interval } from "./lab.ts";
import type { Mode } from "./names.ts";

/** What the lab's results say of which abilities are too strong, and which are traps. */

/** The win rate of the `runs` in which an ability was forced, or banned, minus that of those in which it was neither. */
export interface AbilityEffect {
  readonly runs: number;
  readonly winRateDelta: number;
  /** The intervals of every ability's effect of this kind hold together 95% of the time. */
  readonly interval: Interval;
}

/** Runs that each force a few abilities and ban several, at random. An effect is null with no runs to compare. */
export interface AbilityExperiment {
  readonly runs: number;
  readonly winRate: number;
  readonly winRateInterval: Interval;
  readonly effects: Record<AbilityId, Record<"forced" | "banned", AbilityEffect | null>>;
}

/** The modes in which the forced-pick and ban experiment can be played. */
export const ABILITY_MODES: readonly Mode[] = ["survival"];

/**
 * Figures for the `runs` in which some hero chose an ability. Only survivors pick late, which inflates this win rate.
 */
export interface AbilityPicks {
  readonly runs: number;
  /** The share of all heroes who took the ability. */
  readonly pickRate: number;
  /** The mean round after which they took it. */
  readonly meanRound: number;
  readonly winRate: number;
  readonly winRateInterval: Interval;
}

/** This many abilities from each end of the screen's ranking are tested again. */
export const RETESTS_PER_END = 3;

/** Changes of win rate. Between the two, "fair" and a harder verdict are both true, so a test can always end. */
export const VERDICT_LIMITS = {
  /** An ability that surely gains more than this is too strong, and one that surely costs more is a trap. */
  extreme: 0.1,
  /** One that surely stays within this either way is fair. */
  fair: 0.2,
} as const;

/** `undecided` means that its retest ran out of seeds, or was stopped. `untested` means that it had none. */
export type AbilityVerdict = "tooStrong" | "trap" | "fair" | "undecided" | "untested";

/** The same seeds with and without one ability forced after round 1, and nothing else changed. */
export interface AbilityRetest {
  readonly runs: number;
  readonly winRateDelta: number;
  /** The intervals of all of a cell's retests hold together 95% of the time, wherever each test stops. */
  readonly interval: Interval;
  /** Seeds won only with the ability, and seeds won only without it. */
  readonly gained: number;
  readonly forfeited: number;
}

export interface RankedAbility {
  readonly id: AbilityId;
  /** The best estimate of the change in win rate when it is forced: all its runs, shrunk to allow for luck. */
  readonly estimate: number;
  readonly verdict: AbilityVerdict;
  /** Null if the estimate comes from the screen alone. */
  readonly retest: AbilityRetest | null;
}

export interface AbilityRanking {
  /** The strongest first. It leaves out any that the screen never forced, or that the rules force in every run. */
  readonly abilities: readonly RankedAbility[];
  /** The first seed of every retest, which is past all of the screen's, and the most seeds that each may play. */
  readonly retestSeed: number;
  readonly retestRuns: number;
  /** The screen often fails to put an effect smaller than this among its extremes. Null if it measured nothing. */
  readonly screenLimit: number | null;
}

/** Near 0 or 1, a win rate has no room to move one way, so a harmful or a helpful ability can pass for fair. */
export const leavesRoom = (winRate: number): boolean => Math.min(winRate, 1 - winRate) >= VERDICT_LIMITS.fair - 1e-9;

export const withVerdict = ({ abilities }: AbilityRanking, verdict: AbilityVerdict): RankedAbility[] =>
  abilities.filter((ability) => ability.verdict === verdict);

/** This many seeds give every retest a verdict, and a larger budget would only put off its first look. */
export const MAX_RETEST_RUNS = 5000;
/** A shorter screen picks its extremes almost at random, so by default they are not tested again. */
const FEWEST_SCREEN_RUNS = 40;
const BUDGET_PER_SCREEN_RUN = 4;
/** This many seeds decide any effect that is not within about three points of 15. */
const MOST_DEFAULT_BUDGET = 640;

/** Every retest of a cell shares one run without any ability forced. */
const RUNS_PER_RETEST_SEED = 2 * RETESTS_PER_END + 1;

/** The most runs that the retests of this many cells can play. */
export const countRetestRuns = (cells: number, budget: number): number => cells * budget * RUNS_PER_RETEST_SEED;

/** The most seeds for each retest after a screen of `runs`. It is lowered to keep all `cells` within `spareRuns`. */
export function defaultRetestRuns(runs: number, cells = 1, spareRuns = Infinity): number {
  const room = Math.floor(spareRuns / countRetestRuns(Math.max(1, cells), 1));
  if (Math.min(runs, room) < FEWEST_SCREEN_RUNS) return 0;
  return Math.min(BUDGET_PER_SCREEN_RUN * runs, MOST_DEFAULT_BUDGET, room);
}
