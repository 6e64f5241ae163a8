import type { Estimate } from "../statistics/estimate.ts";

/** Decides whether an estimate from sampled runs supports a claim. */
export interface Criteria {
  isWithin(estimate: Estimate, low: number, high: number): boolean;
  isBelow(estimate: Estimate, limit: number): boolean;
  /** Tests that there is an effect at all, which noise alone must not satisfy. */
  isAboveZero(estimate: Estimate): boolean;
}

export const FULL_CRITERIA: Criteria = {
  isWithin: ({ value }, low, high) => low <= value && value <= high,
  isBelow: ({ value }, limit) => value < limit,
  isAboveZero: ({ interval: [low] }) => low > 0,
};

/** A few runs cannot establish a claim, but they can refute it: it fails if its interval rules it out. */
export const QUICK_CRITERIA: Criteria = {
  isWithin: ({ interval }, low, high) => low <= interval[1] && interval[0] <= high,
  isBelow: ({ interval: [low] }, limit) => low < limit,
  isAboveZero: ({ interval: [, high] }) => high > 0,
};
