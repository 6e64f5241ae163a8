import { sum } from "../totals.ts";

// The largest of many noisy figures is mostly noise. So each is pulled toward 0 by as much as the whole set suggests:
// far if the figures spread no more than their errors would make them, and little if they are precise. It is the mean of
// the posterior under a prior in which most effects share one spread, which the figures decide, and a few are outliers.

/** An unbiased figure for a change in win rate, and the square of its standard error. */
export interface Measurement {
  readonly value: number;
  readonly variance: number;
}

/** The standard deviations that ordinary effects may have, from 1 to 25 points. Each is as likely beforehand. */
const SPREADS = Array.from({ length: 25 }, (_, index) => (index + 1) / 100);
/** Without outliers in the prior, one broken ability among fair ones would be pulled most of the way to 0. */
const OUTLIERS = { share: 0.05, spread: 0.25 };

/** How likely a figure is if ordinary effects have this spread, up to a constant, and its effect's mean if so. */
function fit({ value, variance }: Measurement, spread: number): { likelihood: number; mean: number } {
  const parts = [{ share: 1 - OUTLIERS.share, spread }, OUTLIERS].map((part) => {
    const total = part.spread ** 2 + variance;
    const weight = (part.share * Math.exp(-(value ** 2) / (2 * total))) / Math.sqrt(total);
    return { weight, mean: (value * part.spread ** 2) / total };
  });
  const likelihood = sum(parts.map(({ weight }) => weight));
  return { likelihood, mean: sum(parts.map(({ weight, mean }) => weight * mean)) / likelihood };
}

/** The best estimate of each true effect, given all the figures. */
export function shrink<Key>(measurements: ReadonlyMap<Key, Measurement>): Map<Key, number> {
  const all = [...measurements.values()];
  const logs = SPREADS.map((spread) => sum(all.map((each) => Math.log(fit(each, spread).likelihood))));
  const weights = logs.map((log) => Math.exp(log - Math.max(...logs)));
  const estimate = (measurement: Measurement): number =>
    sum(SPREADS.map((spread, index) => (weights[index] ?? 0) * fit(measurement, spread).mean)) / sum(weights);
  return new Map([...measurements].map(([key, measurement]) => [key, estimate(measurement)]));
}

/** Two independent figures for one effect, as one. The more precise counts for more. */
export function combine(a: Measurement, b: Measurement): Measurement {
  const variance = 1 / (1 / a.variance + 1 / b.variance);
  return { value: variance * (a.value / a.variance + b.value / b.variance), variance };
}
