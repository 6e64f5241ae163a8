import type { AbilityId, Attribute } from "./growth.ts";
import type { AbilityExperiment, AbilityPicks, AbilityRanking } from "./lab-abilities.ts";
import type { DamageSummary } from "./lab-damage.ts";
import type { ExpeditionSummary } from "./lab-expedition.ts";
import type { Difficulty, EnemyMove, GoalId, Grade, Mode, Outcome } from "./names.ts";

/** What `balance --json` prints and `/api/balance` answers. Rates run from 0 to 1, and every interval is 95%. */

export type Interval = readonly [low: number, high: number];

export interface NamedRun {
  readonly seed: number;
  readonly outcome: Outcome;
  /** The goal at which the run ended. */
  readonly goal: GoalId;
  /** The round in which it ended, in a mode with rounds. */
  readonly round?: number;
  /** The room in which it ended, in a mode with rooms. */
  readonly room?: string;
  readonly seconds: number;
  readonly hash: string;
  /** Set if a user's bot failed, to what it did. The run ended there, and counts as lost. */
  readonly fault?: string;
}

/** The share of its HP that the party has at one time. A run that is over keeps its last value. */
export interface HpSample {
  readonly seconds: number;
  readonly p10: number;
  readonly median: number;
  readonly p90: number;
}

/**
 * `attributes` are means at the round's start, before abilities, over the runs that `reached` it. `deaths` counts the
 * runs that ended in it.
 */
export interface RoundSummary {
  readonly round: number;
  readonly reached: number;
  readonly deaths: number;
  readonly attributes: Readonly<Record<Attribute, number>>;
}

export interface SurvivalSummary {
  /** Every round that some run reached. */
  readonly rounds: readonly RoundSummary[];
  /** An ability that nobody took has null. */
  readonly abilities: Readonly<Record<AbilityId, AbilityPicks | null>>;
}

/** Many runs under one set of rules. The interval of a mean is null under two runs. */
export interface Summary extends DamageSummary {
  readonly runs: number;
  readonly wins: number;
  readonly losses: number;
  readonly timeouts: number;
  /** Those of the losses that a fault in a user's bot ended. It is left out if there were none. */
  readonly faults?: { readonly runs: number; readonly first: NamedRun };
  readonly winRate: number;
  readonly winRateInterval: Interval;
  readonly meanSeconds: number;
  readonly meanSecondsInterval: Interval | null;
  readonly meanWinSeconds: number | null;
  /** The mean per hero and run, as is `damageBySource`. */
  readonly meanDamageTaken: number;
  readonly meanDamageTakenInterval: Interval | null;
  readonly damageBySource: Partial<Record<EnemyMove, number>>;
  /** Runs that were not won, by the goal at which they ended. */
  readonly endings: Partial<Record<GoalId, number>>;
  readonly grades: Record<Grade, number>;
  /** Presses by timing error, in bins of 10 ms from 250 ms early. */
  readonly errorBins: readonly number[];
  readonly hp: readonly HpSample[];
  readonly seeds: Record<"worst" | "median" | "best", NamedRun>;
  readonly survival?: SurvivalSummary;
  readonly expedition?: ExpeditionSummary;
}

/** Values by the dotted paths of their rules. It is also a valid tuning. */
export type RuleValues = Readonly<Record<string, number>>;

export interface VariantResult extends Summary {
  /** Every rule in force that differs from the game's own, which is all that it takes to repeat a run. */
  readonly tuning: RuleValues;
}

/** Other rules against a cell's own, on the same seeds. Each delta is their figure minus the cell's. */
export interface Difference {
  readonly winRateDelta: number;
  readonly interval: Interval;
  readonly secondsDelta: number;
  readonly secondsDeltaInterval: Interval | null;
  readonly damageTakenDelta: number;
  readonly damageTakenDeltaInterval: Interval | null;
  /** Seeds won only under these rules, and seeds won only under the cell's own. */
  readonly gained: number;
  readonly forfeited: number;
  /** The first seed of the commoner of those two kinds. */
  readonly turned: { readonly before: NamedRun; readonly after: NamedRun } | null;
}

/** The name of a cell's own rules, beside the changes that are compared with them. */
export const BASELINE = "baseline";

export interface Comparison extends Difference, VariantResult {
  /** The tuning file's name, or the swept values, such as `hero.hp=200`. */
  readonly name: string;
  /** Set if its rules are those of `BASELINE` or of an earlier comparison, whose runs it then shares. */
  readonly sameAs?: string;
  /** Each rule in which it differs from the cell's own. */
  readonly changes: readonly { readonly path: string; readonly from: number; readonly to: number }[];
}

export interface GridPoint extends Comparison {
  readonly values: RuleValues;
}

export interface SweepPoint extends Comparison {
  readonly value: number;
}

/** What was played, apart from the rules and the players. */
export interface RunDescription {
  /** The paths of the level file and of the song file, or null where there was none. */
  readonly level: string | null;
  readonly song: string | null;
  /** For a list of beats, this is the mean tempo. */
  readonly bpm: number;
  readonly beatsPerBar: number;
  readonly hero: string;
  readonly weapon: string;
  /** The flags that choose all of this again, as they are typed into a shell. */
  readonly flags: string;
}

export interface CellResult extends VariantResult, RunDescription {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly bot: string;
  /** A comparison with one tuning is `vs`, and those with several are `comparisons`. */
  readonly vs?: Comparison;
  readonly comparisons?: readonly Comparison[];
  /** These come from further runs, under the cell's own rules. */
  readonly abilityEffects?: AbilityExperiment;
  readonly abilityRanking?: AbilityRanking;
  /** `value` is the rule's own in this cell. */
  readonly sweep?: { readonly path: string; readonly value: number; readonly points: readonly SweepPoint[] };
  /** Takes the place of `sweep` when several rules are swept. `values` are those rules' own in this cell. */
  readonly grid?: {
    readonly paths: readonly string[];
    readonly values: RuleValues;
    readonly points: readonly GridPoint[];
  };
}

export interface BalanceResult {
  /** A cell that was stopped before its first runs came in is left out. */
  readonly cells: readonly CellResult[];
  readonly party: number;
  readonly latencyMs: number;
  readonly seed: number;
  readonly interrupted: boolean;
  readonly simulatedSeconds: number;
  /** The CPU time of the whole process, while the runs were played. */
  readonly cpuSeconds: number;
}

/** With a target error, `total` is an estimate that moves as runs come in. */
export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** The body of `POST /api/balance/watch`. */
export interface ExactRun {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly bot: string;
  readonly party: number;
  readonly latencyMs: number;
  readonly seed: number;
  readonly tuning: RuleValues;
}

/** The slowest link whose every input arrives inside the simulation's lag cap. */
export const MAX_LATENCY_MS = 400;
