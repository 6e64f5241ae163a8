import { RELEASE } from "../client/release.ts";
import type { Figure } from "../section.ts";

/** With seventeen figures, two builds that are the same then fail about one run in twenty. */
const STANDARD_ERRORS = 3;

/** A figure that is better when it is lower, as measured in each of several rooms or for each of several players. */
export interface Sampled extends Pick<Figure, "name" | "unit"> {
  readonly samples: readonly number[];
}

function estimate(samples: readonly number[]): { mean: number; variance: number } {
  const { length } = samples;
  const mean = samples.reduce((sum, value) => sum + value, 0) / length;
  return { mean, variance: samples.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (length - 1) / length };
}

/** Each of this build's means may exceed the release's only by what chance accounts for. */
export function noWorse([now, release]: readonly [Sampled[], Sampled[]]): Figure[] {
  return now.flatMap(({ name, unit, samples }, index) => {
    const [ours, theirs] = [estimate(samples), estimate(release[index]?.samples ?? [])];
    const bound = theirs.mean + STANDARD_ERRORS * Math.sqrt(ours.variance + theirs.variance);
    return [
      { name: `${name}, ${RELEASE}`, value: theirs.mean, unit },
      { name, value: ours.mean, unit, atMost: Number(bound.toFixed(3)) },
    ];
  });
}
