import { quantile, sampleWithReplacement } from "simple-statistics";
import { Random } from "../../shared/random.ts";
import { tickToMs } from "../../shared/time/ticks.ts";
import type { Measurement } from "./measurement.ts";

const FEWEST_REACTIONS = 12;
const RESAMPLES = 400;
/** Moves within this many ticks of the most usual delay must clearly outnumber those in as long a time before. */
const PEAK_TICKS = 3;
const PEAK_Z = 2.5;

/** The half-sample mode: the densest half of the densest half, and so on. It needs no bandwidth, and ignores long tails. */
function modeOf(values: readonly number[]): number {
  let kept = values.toSorted((a, b) => a - b);
  while (kept.length > 2) {
    const half = Math.ceil(kept.length / 2);
    const widths = kept.slice(half - 1).map((last, first) => last - (kept[first] ?? last));
    const first = widths.indexOf(widths.reduce((least, width) => Math.min(least, width)));
    kept = kept.slice(first, first + half);
  }
  return kept[0] ?? NaN;
}

/**
 * The most usual delay from a surprise to the first move of a hero at rest. Moves that have other causes are spread over
 * all delays, so they would shift a mean but leave this alone. The interval is a bootstrap's over the groups.
 */
export function fitReaction(groups: readonly (readonly { readonly ticks: number }[])[]): Measurement {
  const delays = groups.map((group) => group.map(({ ticks }) => ticks));
  const all = delays.flat();
  const samples = all.length;
  if (samples < FEWEST_REACTIONS || groups.length < 3) return { samples };
  const mode = modeOf(all);
  const countNear = (centre: number): number => all.filter((ticks) => Math.abs(ticks - centre) <= PEAK_TICKS).length;
  const [peak, before] = [countNear(mode), countNear(mode - 2 * PEAK_TICKS - 1)];
  if (mode <= 2 * PEAK_TICKS || peak - before < PEAK_Z * Math.sqrt(peak + before)) return { samples };

  const random = new Random(0, "bootstrap");
  const resample = (): number[] => sampleWithReplacement(delays, delays.length, () => random.next()).flat();
  const modes = Array.from({ length: RESAMPLES }, () => modeOf(resample()));
  // A reaction time is rounded to a tick, and what happens in a hero's own step is seen only on the next.
  const [low, high] = [Math.min(mode, quantile(modes, 0.025)) - 1.5, Math.max(mode, quantile(modes, 0.975)) + 0.5];
  return { samples, estimate: { value: tickToMs(mode), interval: [tickToMs(low), tickToMs(high)] } };
}
