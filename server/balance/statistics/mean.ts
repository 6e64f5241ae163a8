import type { Interval } from "../../../shared/protocol/lab.ts";
import { sum } from "../totals.ts";
import { halfWidth, Z_95, type Estimate } from "./estimate.ts";

/** For 1 to 6 degrees of freedom, where the series below is not yet good to three decimals. */
const SMALL_SAMPLE_T = [12.7062, 4.30265, 3.18245, 2.77645, 2.57058, 2.44691];

/**
 * Student's t that leaves as much in each tail as the normal quantile `z` does, by the Cornish-Fisher series in
 * 1 / `degrees`. It is infinite where the series is too rough and the table does not apply.
 */
export function studentT(degrees: number, z = Z_95): number {
  const tabled = SMALL_SAMPLE_T[degrees - 1];
  if (tabled !== undefined) return z === Z_95 ? tabled : Infinity;
  const terms = [
    z,
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
    (79 * z ** 9 + 776 * z ** 7 + 1482 * z ** 5 - 1920 * z ** 3 - 945 * z) / 92_160,
  ];
  return terms.reduce((sum, term, power) => sum + term / degrees ** power, 0);
}

/** A running mean and variance (Welford's), in constant memory. */
export class Mean {
  count = 0;
  value = 0;
  private squares = 0;

  static of(samples: readonly number[]): Mean {
    const mean = new Mean();
    for (const sample of samples) mean.add(sample);
    return mean;
  }

  add(sample: number): void {
    const step = sample - this.value;
    this.value += step / ++this.count;
    this.squares += step * (sample - this.value);
  }

  /** The interval is unbounded with fewer than two samples. */
  get estimate(): Estimate {
    return this.estimateAt(Z_95);
  }

  /** Null with fewer than two samples, which say nothing about spread. */
  get interval(): Interval | null {
    return this.count < 2 ? null : this.estimate.interval;
  }

  estimateAt(z: number): Estimate {
    const { value, count, squares } = this;
    const t = count < 2 ? Infinity : studentT(count - 1, z);
    const margin = t === Infinity ? t : t * Math.sqrt(squares / (count - 1) / count);
    return { value, interval: [value - margin, value + margin] };
  }
}

/** A weighted sum of the means of independent samples, such as the difference between two. */
export function weightedSum(terms: readonly (readonly [weight: number, mean: Mean])[], z = Z_95): Estimate {
  const value = sum(terms.map(([weight, mean]) => weight * mean.value));
  const margin = Math.hypot(...terms.map(([weight, mean]) => weight * halfWidth(mean.estimateAt(z).interval)));
  return { value, interval: [value - margin, value + margin] };
}

/**
 * The ratio of two totals over the same runs, as a term for each run. Their mean is that ratio, and their spread is the
 * ratio's (by the delta method), so they can be averaged and paired like any other sample.
 */
export function ratioTerms(pairs: readonly (readonly [numerator: number, denominator: number])[]): number[] {
  const usual = Mean.of(pairs.map(([, denominator]) => denominator)).value;
  const ratio = Mean.of(pairs.map(([numerator]) => numerator)).value / usual;
  return pairs.map(([numerator, denominator]) => ratio + (numerator - ratio * denominator) / usual);
}
