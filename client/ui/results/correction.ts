import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { ERROR_BIN_MS, MOST_ERROR_MS } from "../../../shared/stats/tally.ts";
import { MAX_OFFSET_MS } from "../../settings/schema.ts";
import { sum } from "../../../shared/stats/rank.ts";

const MIN_PRESSES = 20;
/** People naturally press a little early, and a smaller bias than this costs few Perfects. */
const MIN_BIAS_MS = 30;
/** Nearer the half beat than this share of a beat, late for one beat cannot be told from early for the next. */
const MAX_BIAS_BEATS = 0.4;
/** At a slow tempo, a larger bias could have presses in the tally's end bins, which hide how far off they were. */
const MAX_BIAS_MS = 200;
/** Steady presses have their middle half within this span. Random ones spread it over half a beat. */
const MAX_SPREAD_MS = 100;

export const binStartMs = (bin: number): number => bin * ERROR_BIN_MS - MOST_ERROR_MS;

/** How far each way a histogram of errors runs: half a beat, within the tally's range, and as far as any press. */
export function errorRangeMs(bins: readonly number[], tempo: TempoMap): number {
  const furthest = bins.map((count, bin) => (count > 0 ? Math.abs(binStartMs(bin) + ERROR_BIN_MS / 2) : 0));
  return Math.min(MOST_ERROR_MS, Math.max(tempo.shortestBeatMs / 2, Math.max(...furthest) + ERROR_BIN_MS / 2));
}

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
export function steadyBiasMs(bins: readonly number[], tempo: TempoMap): number | undefined {
  const bias = Math.round(quantileMs(bins, 0.5));
  const steady = sum(bins) >= MIN_PRESSES && quantileMs(bins, 0.75) - quantileMs(bins, 0.25) <= MAX_SPREAD_MS;
  const limitMs = Math.min(MAX_BIAS_MS, MAX_BIAS_BEATS * tempo.shortestBeatMs);
  return steady && Math.abs(bias) >= MIN_BIAS_MS && Math.abs(bias) <= limitMs ? bias : undefined;
}

export const correctedOffsetMs = (offsetMs: number, biasMs: number): number =>
  Math.max(-MAX_OFFSET_MS, Math.min(MAX_OFFSET_MS, offsetMs + biasMs));
