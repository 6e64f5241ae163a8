import type { Progress } from "./lab.ts";

/** A job of `/api/balance`, and the limits on what it may ask for. */

export interface JobView {
  readonly id: string;
  readonly status: "queued" | "running" | "done" | "cancelled" | "failed";
  readonly createdAt: string;
  readonly bots: readonly string[];
  /** The paths of the rules that it compares or sweeps. */
  readonly changed: readonly string[];
  readonly progress: Progress;
  /** Whether it has a result and a report. A cancelled job keeps the runs that it had played. */
  readonly hasReport: boolean;
  /** Whether it also has one row a run. A job that was stored by a version without rows lacks the field. */
  readonly hasRows?: boolean;
  /** Set when it failed because no worker was of the server's version. */
  readonly refusal?: "workerVersion" | undefined;
}

export const MAX_JOB_RUNS = 20_000;
/** The most cells in a job, times the sets of rules that each is played under. */
export const MAX_JOB_SETUPS = 120;
export const MAX_SWEEP_STEPS = 25;
export const DEFAULT_SWEEP_STEPS = 5;
/** The most rules in a grid. */
export const MAX_SWEEPS = 4;
/** The most tunings that are compared at once. A report gives each a colour of its own. */
export const MAX_COMPARISONS = 16;
