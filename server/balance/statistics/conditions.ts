import type { Estimator } from "./estimate.ts";
import { criticalZ } from "./sequential.ts";

export type Verdict = "holds" | "fails" | "undecided";

/** The greatest chance of saying "holds" of what is false, and of saying "fails" of what is true. */
export interface ErrorRates {
  readonly holds: number;
  readonly fails: number;
}

/** A statement about true values, with the runs that bear on it. */
export type Condition = (errors: ErrorRates) => Verdict;

/** A fact that needs no statistics, such as the outcome of a scripted fight. */
export const exactly =
  (isTrue: boolean): Condition =>
  () =>
    isTrue ? "holds" : "fails";

export const above =
  (estimator: Estimator, limit: number): Condition =>
  ({ holds, fails }) => {
    if (estimator(criticalZ(holds)).interval[0] > limit) return "holds";
    return estimator(criticalZ(fails)).interval[1] <= limit ? "fails" : "undecided";
  };

export const below =
  (estimator: Estimator, limit: number): Condition =>
  ({ holds, fails }) => {
    if (estimator(criticalZ(holds)).interval[1] < limit) return "holds";
    return estimator(criticalZ(fails)).interval[0] >= limit ? "fails" : "undecided";
  };

/** Holds until the runs show that `condition` is false. It adds a way to fail to a statement that others establish. */
export const unlessRefuted =
  (condition: Condition): Condition =>
  (errors) =>
    condition(errors) === "fails" ? "fails" : "holds";

export function verdictOfAll(verdicts: readonly Verdict[]): Verdict {
  if (verdicts.includes("fails")) return "fails";
  return verdicts.includes("undecided") ? "undecided" : "holds";
}

/**
 * One wrong "fails" makes the whole wrong, so the parts share that rate. A wrong "holds" needs the false part itself to
 * err, however many others there are, so each part has all of that rate.
 */
export const all =
  (parts: readonly Condition[]): Condition =>
  ({ holds, fails }) =>
    verdictOfAll(parts.map((part) => part({ holds, fails: fails / parts.length })));

/** The reverse of `all`: the parts share the rate of a wrong "holds". */
export const any =
  (parts: readonly Condition[]): Condition =>
  ({ holds, fails }) => {
    const verdicts = parts.map((part) => part({ holds: holds / parts.length, fails }));
    if (verdicts.includes("holds")) return "holds";
    return verdicts.includes("undecided") ? "undecided" : "fails";
  };

export const between = (estimator: Estimator, low: number, high: number): Condition =>
  all([above(estimator, low), below(estimator, high)]);
