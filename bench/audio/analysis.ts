import { kick } from "../../client/audio/synth/drums.ts";
import { SAMPLE_RATE as KICK_RATE } from "../../client/audio/synth/sample-renderer.ts";
import { LEAD_SECONDS, SAMPLE_RATE, type RenderedAudio } from "./offline-renderer.ts";

const ATTACK_MS = 20;
/** How far to each side of a beat its kick is looked for. */
const SEARCH_MS = 25;
const LOW_BAND_HERTZ = 150;
const WINDOW_MS = 50;
const SIXTEENTHS = [1, 2, 3];

const framesIn = (ms: number): number => Math.round((ms * SAMPLE_RATE) / 1000);
const frameAt = (ms: number): number => framesIn(LEAD_SECONDS * 1000 + ms);
const monoOf = ({ left, right }: RenderedAudio): Float32Array =>
  left.map((value, index) => value + (right[index] ?? 0));

/** The change from each sample to the next. It weighs a drum's attack above held notes. */
const slopeOf = (samples: Float32Array): Float32Array =>
  samples.map((value, index) => value - (samples[index - 1] ?? 0));

function kickAttack(): Float32Array {
  const samples = kick().finish();
  return Float32Array.from({ length: framesIn(ATTACK_MS) }, (_, index) => {
    const place = (index * KICK_RATE) / SAMPLE_RATE;
    const [before = 0, after = 0] = samples.subarray(Math.floor(place));
    return before + (after - before) * (place % 1);
  });
}

/** For each time at which one is due, how late the kick starts in the finished mix, in ms: where its attack matches best. */
export function kickErrors(recording: RenderedAudio, kicksMs: readonly number[]): number[] {
  const mix = slopeOf(monoOf(recording));
  const attack = slopeOf(kickAttack());
  return kicksMs.map((kickMs) => {
    let best = { match: -Infinity, lag: NaN };
    for (let lag = -framesIn(SEARCH_MS); lag <= framesIn(SEARCH_MS); lag++) {
      const start = frameAt(kickMs) + lag;
      let match = 0;
      for (let index = 0; index < attack.length; index++) match += (attack[index] ?? 0) * (mix[start + index] ?? 0);
      if (match > best.match) best = { match, lag };
    }
    return (best.lag * 1000) / SAMPLE_RATE;
  });
}

/** For each kick but the last, how far its low band stands above that of the loudest sixteenth after it, in dB. */
export function kickMargins(recording: RenderedAudio, kicksMs: readonly number[]): number[] {
  const smoothing = 1 - Math.exp((-2 * Math.PI * LOW_BAND_HERTZ) / SAMPLE_RATE);
  let first = 0;
  let second = 0;
  const low = monoOf(recording).map(
    (value) => (second += smoothing * ((first += smoothing * (value - first)) - second)),
  );
  const powerAt = (ms: number): number =>
    low.subarray(frameAt(ms), frameAt(ms) + framesIn(WINDOW_MS)).reduce((sum, value) => sum + value ** 2, 0);
  return kicksMs.slice(1).map((nextMs, index) => {
    const kickMs = kicksMs[index] ?? NaN;
    const offBeats = SIXTEENTHS.map((step) => powerAt(kickMs + ((nextMs - kickMs) * step) / 4));
    return 10 * Math.log10(powerAt(kickMs) / Math.max(...offBeats));
  });
}

/** The peak, in dB below full scale. Floating-point output is not cut off, so clipping would show as a value above 0. */
export function peakOf({ left, right }: RenderedAudio): number {
  const highest = (samples: Float32Array): number =>
    samples.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0);
  return 20 * Math.log10(Math.max(highest(left), highest(right)));
}
