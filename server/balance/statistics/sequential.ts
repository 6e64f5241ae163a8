import { probit } from "simple-statistics";

// A sequential test looks at its runs several times, and stops at the first look that decides it. Each look is one more
// chance to be wrong, so the looks are fixed beforehand and share the test's error rate equally (Bonferroni's rule).

/** More looks would stop sooner on easy questions, and cost every hard one a wider interval. */
const MOST_LOOKS = 6;

/** The numbers of runs at which to look. Each is twice the one before, and only a sole look has fewer than `fewest`. */
export function looksUpTo(budget: number, fewest: number): number[] {
  const looks = Array.from({ length: MOST_LOOKS }, (_, index) => Math.ceil(budget / 2 ** (MOST_LOOKS - 1 - index)));
  return looks.filter((runs) => runs >= fewest || runs === budget);
}

/**
 * The `z` for intervals of which any of `chances` (looks times comparisons) errs on a given side at most `errorRate` of
 * the time. For both sides, give half the rate.
 */
export const criticalZ = (errorRate: number, chances = 1): number => -probit(errorRate / chances);
