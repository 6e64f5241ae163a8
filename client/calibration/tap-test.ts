import { MAX_OFFSET_MS } from "../settings/schema.ts";

/**
 * The test runs at 70 BPM, because at 120 BPM a tap 300 ms late on Bluetooth could not be told from one 200 ms early.
 */
export const TAP_BEAT_MS = 60_000 / 70;
/** The first beats let the player find the pulse, and taps on them do not count. */
export const LEAD_IN_BEATS = 3;
export const TAPS_NEEDED = 12;
/** The test gives up after this many beats. */
export const MAX_BEATS = 28;

/** A result is steady when this share of its taps lies this near to their median. */
const STEADY_SHARE = 0.75;
const STEADY_MS = 80;

export type TapResult =
  { readonly verdict: "measured"; readonly offsetMs: number } | { readonly verdict: "unsteady" | "tooFew" | "tooFar" };

/** The signed distance from a time to its nearest beat, in ms. */
const wrap = (ms: number): number => ms - Math.round(ms / TAP_BEAT_MS) * TAP_BEAT_MS;

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** Taps about 400 ms late fall on both sides of the half beat, so the median is taken around their mean direction. */
function circularMedian(errorsMs: readonly number[]): number {
  const radians = (2 * Math.PI) / TAP_BEAT_MS;
  const total = (of: (angle: number) => number): number => errorsMs.reduce((sum, ms) => sum + of(ms * radians), 0);
  const centre = Math.atan2(total(Math.sin), total(Math.cos)) / radians;
  return wrap(centre + median(errorsMs.map((ms) => wrap(ms - centre))));
}

/** Measures how long after a steady pulse the player taps. All times are local. */
export class TapTest {
  /** Each counted tap's distance from its nearest beat. Positive is late. */
  readonly errorsMs: number[] = [];

  constructor(private readonly firstBeatMs: number) {}

  get isComplete(): boolean {
    return this.errorsMs.length >= TAPS_NEEDED;
  }

  beatMs(beat: number): number {
    return this.firstBeatMs + beat * TAP_BEAT_MS;
  }

  /** The fractional beat number at a local time. It is negative before the first beat. */
  beatAt(localMs: number): number {
    return (localMs - this.firstBeatMs) / TAP_BEAT_MS;
  }

  tap(localMs: number): void {
    if (this.isComplete || Math.round(this.beatAt(localMs)) < LEAD_IN_BEATS) return;
    this.errorsMs.push(wrap(localMs - this.firstBeatMs));
  }

  result(): TapResult {
    if (!this.isComplete) return { verdict: "tooFew" };
    const offsetMs = Math.round(circularMedian(this.errorsMs));
    const near = this.errorsMs.filter((ms) => Math.abs(wrap(ms - offsetMs)) <= STEADY_MS);
    if (near.length < STEADY_SHARE * this.errorsMs.length) return { verdict: "unsteady" };
    return Math.abs(offsetMs) > MAX_OFFSET_MS ? { verdict: "tooFar" } : { verdict: "measured", offsetMs };
  }
}
