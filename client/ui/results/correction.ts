import { BEAT_MS } from "../../../shared/time/ticks.ts";
import { ERROR_BIN_MS } from "../../../shared/stats/tally.ts";
import { MAX_OFFSET_MS } from "../../settings/schema.ts";
import { sum } from "./rank.ts";

const MIN_PRESSES = 20;
/** People naturally press a little early, and a smaller bias than this costs few Perfects. */
const MIN_BIAS_MS = 30;
/** Nearer the half beat than this, late for one beat cannot be told from early for the next. */
const MAX_BIAS_MS = 200;
/** Steady presses have their middle half within this span. Random ones spread it over half a beat. */
const MAX_SPREAD_MS = 100;

export const binStartMs = (bin: number): number => bin * ERROR_BIN_MS - BEAT_MS / 2;

/** The error below which this share of the presses fall. */
function quantileMs(bins: readonly number[], share: number): number {
  let left = share * sum(bins);
  for (const [bin, count] of bins.entries()) {
    if (count > 0 && left <= count) return binStartMs(bin) + (ERROR_BIN_MS * left) / count;
    left -= count;
  }
  return 0;
}

/** How late a run's presses steadily were, in ms (negative is early). Undefined if they were few, true or scattered. */
export function steadyBiasMs(bins: readonly number[]): number | undefined {
  const bias = Math.round(quantileMs(bins, 0.5));
  const steady = sum(bins) >= MIN_PRESSES && quantileMs(bins, 0.75) - quantileMs(bins, 0.25) <= MAX_SPREAD_MS;
  return steady && Math.abs(bias) >= MIN_BIAS_MS && Math.abs(bias) <= MAX_BIAS_MS ? bias : undefined;
}

export const correctedOffsetMs = (offsetMs: number, biasMs: number): number =>
  Math.max(-MAX_OFFSET_MS, Math.min(MAX_OFFSET_MS, offsetMs + biasMs));
