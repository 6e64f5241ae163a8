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
