import type { Interval } from "./lab.ts";
import type { Difficulty, Mode, PersonaName } from "./names.ts";

export const TRAITS = ["biasMs", "deviationMs", "reactionMs", "aimError", "lapses", "judgement"] as const;
export type Trait = (typeof TRAITS)[number];

/** Why a recording that can be read adds nothing to a fit. */
export type SkipReason = "duplicate" | "practice" | "noPresses" | "botsOnly" | "enough";

/** A persona's traits, as found in recordings. A trait that is `unknown` has the value of the persona that it extends. */
export interface PersonaFit extends Readonly<Record<Trait, number>> {
  /** The built-in persona that is nearest in the traits that are known. */
  readonly extends: PersonaName;
  readonly intervals: Readonly<Record<Trait, Interval>>;
  /** The traits that these recordings cannot tell. */
  readonly unknown: readonly Trait[];
  /** How many presses or moments each trait was measured on. */
  readonly samples: Readonly<Record<Trait, number>>;
  /** How many recordings were used, and how many of those this version plays differently, so that they show only timing. */
  readonly recordings: number;
  readonly timingOnly: number;
  /** The time for which the fitted heroes were played. */
  readonly seconds: number;
  /** The median round trip of their links, as `--latency` takes it. */
  readonly latencyMs: number;
  /** Presses that the timing leaves out. The count of stray ones, which keep to no beat, is an estimate. */
  readonly leftOut: { readonly dashes: number; readonly mashed: number; readonly stray: number };
}

export interface WinCount {
  readonly runs: number;
  readonly wins: number;
  readonly interval: Interval;
}

/** People's runs on one board, beside bots' runs by the same rules. */
export interface WinRateRow {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly party: number;
  /** A run that its players left counts as not won. */
  readonly people: WinCount & { readonly abandoned: number };
  /** A bot is missing until it has played. */
  readonly bots: Readonly<Partial<Record<PersonaName | "fitted", WinCount>>>;
}

/** What is known so far of a server's own players. */
export interface PlayersReport {
  /** How many of the latest runs were looked at, and how many of those no row counts. */
  readonly runs: number;
  readonly unlike: number;
  readonly rows: readonly WinRateRow[];
  /** Both are missing until the fit is done, and if no recording shows a person's presses. */
  readonly fit?: PersonaFit | undefined;
  readonly personaFile?: string | undefined;
}

/** The answer to `GET /api/balance/players`: the latest study of the server's players. */
export interface PlayersStudy {
  readonly status: "none" | "running" | "done" | "failed";
  readonly startedAt?: string | undefined;
  /** When its process last wrote it. A study that is running does so every few seconds. */
  readonly updatedAt?: string | undefined;
  readonly report?: PlayersReport | undefined;
}
