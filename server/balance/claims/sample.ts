import type { Estimate } from "../statistics/estimate.ts";
import { Mean } from "../statistics/mean.ts";
import { pairedDifference, proportion } from "../statistics/proportions.ts";

/** What the claims need of each run of one setup, in the order of their seeds. */
export type Sample = readonly { readonly won: boolean; readonly seconds: number; readonly mostStrong: number }[];

export const winRateOf = (sample: Sample): Estimate =>
  proportion(sample.filter((run) => run.won).length, sample.length);

const countWonOnlyIn = (sample: Sample, other: Sample): number =>
  sample.filter((run, index) => run.won && !other[index]?.won).length;

/** How much more often `after` wins than `before`. */
export const winRateGain = (before: Sample, after: Sample): Estimate =>
  pairedDifference(countWonOnlyIn(after, before), countWonOnlyIn(before, after), before.length);

/** The share by which `after` takes longer, on the seeds that both win: a loss is short without being quick. */
export function extraTime(before: Sample, after: Sample): Estimate | undefined {
  const [usual, extra] = [new Mean(), new Mean()];
  before.forEach((run, index) => {
    const other = after[index];
    if (!run.won || !other?.won) return;
    usual.add(run.seconds);
    extra.add(other.seconds - run.seconds);
  });
  if (!extra.interval) return undefined;
  const [low, high] = extra.interval;
  return { value: extra.value / usual.value, interval: [low / usual.value, high / usual.value] };
}
