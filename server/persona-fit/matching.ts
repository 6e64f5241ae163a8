import type { Interval } from "../../shared/protocol/lab.ts";
import { halfWidth, Z_95, type Estimate } from "../balance/statistics/estimate.ts";
import { Mean, ratioTerms } from "../balance/statistics/mean.ts";
import { proportion } from "../balance/statistics/proportions.ts";
import { sum } from "../balance/totals.ts";
import type { Observation, Signal } from "./evidence.ts";
import { groupsOf } from "./groups.ts";

const FEWEST_OBSERVATIONS = 20;
const GRID_STEPS = 5000;

/** A signal's mean, with the half-width of its interval. */
export interface SignalMean {
  readonly value: number;
  readonly margin: number;
  readonly count: number;
}

/** One signal, in the recordings and in bots' runs at a lower and at a higher value of its trait. */
export type Comparison = Readonly<Record<"recorded" | "low" | "high", SignalMean>>;

export function meanOf(signal: Signal, runs: readonly (readonly Observation[])[]): SignalMean | undefined {
  const groups = groupsOf(runs.map((run) => run.filter((each) => each.signal === signal)));
  const totals = groups.map((group) => [sum(group.map(({ value }) => value)), group.length] as const);
  const [total, count] = [sum(totals.map(([part]) => part)), sum(totals.map(([, part]) => part))];
  if (count < FEWEST_OBSERVATIONS || groups.length < 3) return undefined;
  // The groups can agree by chance, most of all on a rare event, so a mean is never taken to be surer than its count allows.
  const values = groups.flat().map(({ value }) => value);
  const isRate = values.every((value) => value === 0 || value === 1);
  const least = halfWidth((isRate ? proportion(total, count) : Mean.of(values).estimate).interval);
  const margin = Math.max(least, halfWidth(Mean.of(ratioTerms(totals)).estimate.interval), Number.EPSILON);
  return { value: total / count, margin, count };
}

/**
 * The value of a trait at which bots' signals match the recorded ones, if each is linear in it near the two `arms` that
 * were played. The interval is Fieller's, so it takes in all of `limits` if the trait moves none of the signals.
 */
export function matchSignals(comparisons: readonly Comparison[], arms: Interval, limits: Interval): Estimate {
  function misfitAt(value: number): number {
    const weight = (value - arms[0]) / (arms[1] - arms[0]);
    const squares = comparisons.map(({ recorded, low, high }) => {
      const expected = (1 - weight) * low.value + weight * high.value;
      return (
        ((recorded.value - expected) / Math.hypot(recorded.margin, (1 - weight) * low.margin, weight * high.margin)) **
        2
      );
    });
    return sum(squares);
  }
  const grid = Array.from({ length: GRID_STEPS + 1 }, (_, step) => {
    const value = limits[0] + ((limits[1] - limits[0]) * step) / GRID_STEPS;
    return { value, misfit: misfitAt(value) };
  });
  const best = grid.reduce((least, each) => (each.misfit < least.misfit ? each : least));
  // People's signals need not agree on one value, as a bot's do. The interval widens by as much as they disagree.
  const allowance = Math.max(1, (best.misfit * Z_95 ** 2) / Math.max(1, comparisons.length - 1));
  const inside = grid.filter(({ misfit }) => misfit <= best.misfit + allowance);
  return { value: best.value, interval: [(inside[0] ?? best).value, (inside.at(-1) ?? best).value] };
}
