import type { Interval } from "../../../shared/protocol/lab.ts";

/** The normal quantile that leaves 2.5% in each tail. */
export const Z_95 = 1.959963984540054;

export interface Estimate {
  readonly value: number;
  readonly interval: Interval;
}

/** Gives an estimate whose interval reaches `z` standard errors to each side. */
export type Estimator = (z: number) => Estimate;

export const halfWidth = ([low, high]: Interval): number => (high - low) / 2;

export const contains = ([low, high]: Interval, value: number): boolean => low <= value && value <= high;

/** The mean of independent estimates. Each side of its interval adds theirs in quadrature, as Newcombe's does. */
export const meanOfEstimates =
  (estimators: readonly Estimator[]): Estimator =>
  (z) => {
    const estimates = estimators.map((estimator) => estimator(z));
    const { length } = estimates;
    const value = estimates.reduce((total, each) => total + each.value, 0) / length;
    const reach = (side: 0 | 1): number =>
      Math.hypot(...estimates.map((each) => each.interval[side] - each.value)) / length;
    return { value, interval: [value - reach(0), value + reach(1)] };
  };
