import type { Interval } from "../../../shared/protocol/lab.ts";
import { Z_95, type Estimate } from "./estimate.ts";

/** For 1 to 6 degrees of freedom, where the series below is not yet good to three decimals. */
const SMALL_SAMPLE_T = [12.7062, 4.30265, 3.18245, 2.77645, 2.57058, 2.44691];

/** Student's t that leaves 2.5% in each tail, by the Cornish-Fisher series in 1 / `degrees`. */
export function studentT(degrees: number): number {
  const z = Z_95;
  const options = [
    z,
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
    (79 * z ** 9 + 776 * z ** 7 + 1482 * z ** 5 - 1920 * z ** 3 - 945 * z) / 92_160,
  ];
  return SMALL_SAMPLE_T[degrees - 1] ?? options.reduce((sum, term, power) => sum + term / degrees ** power, 0);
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
    return { value: this.value, interval: this.interval ?? [-Infinity, Infinity] };
  }

  /** Null with fewer than two samples, which say nothing about spread. */
  get interval(): Interval | null {
    if (this.count < 2) return null;
    const degrees = this.count - 1;
    const margin = studentT(degrees) * Math.sqrt(this.squares / degrees / this.count);
    return [this.value - margin, this.value + margin];
  }
}
