import { FADE_OUT_FRAMES, SAMPLE_RATE } from "./sample-renderer.ts";

/** The loop starts somewhere in this range of seconds, by when every attack has died away. */
const START_RANGE = { from: 0.9, to: 1.9 };
const CROSSFADE_FRAMES = 0.04 * SAMPLE_RATE;
/** The search skips samples, which keeps it to about a millisecond. */
const CANDIDATE_STRIDE = 3;
const COMPARISON_STRIDE = 41;

/** In seconds, as an `AudioBufferSourceNode` takes them. */
export interface SustainLoop {
  readonly loopStart: number;
  readonly loopEnd: number;
}

/** The frame whose preceding waveform is most like the one before `end`, so that a crossfade cancels the least. */
function bestLoopStart(samples: Float32Array, end: number): number {
  let best = NaN;
  let leastError = Infinity;
  for (let start = START_RANGE.from * SAMPLE_RATE; start < START_RANGE.to * SAMPLE_RATE; start += CANDIDATE_STRIDE) {
    let error = 0;
    for (let back = 1; back < CROSSFADE_FRAMES && error < leastError; back += COMPARISON_STRIDE)
      error += ((samples[start - back] ?? 0) - (samples[end - back] ?? 0)) ** 2;
    if (error < leastError) [best, leastError] = [start, error];
  }
  return best;
}

/**
 * Makes a sustained sample loop without a click, so that one sample serves a note of any length at any tempo.
 * It crossfades the sample's tail in place.
 */
export function addSustainLoop(samples: Float32Array): SustainLoop {
  const end = samples.length - FADE_OUT_FRAMES;
  const start = bestLoopStart(samples, end);
  for (let index = -CROSSFADE_FRAMES; index < FADE_OUT_FRAMES; index++) {
    // Past the loop's end, the sample follows on from the loop's start and fades out, for a note that does not loop.
    const tail = index < 0 ? (samples[end + index] ?? 0) * (-index / CROSSFADE_FRAMES) : 0;
    const share = index < 0 ? 1 + index / CROSSFADE_FRAMES : 1 - (index + 1) / FADE_OUT_FRAMES;
    samples[end + index] = tail + share * (samples[start + index] ?? 0);
  }
  return { loopStart: start / SAMPLE_RATE, loopEnd: end / SAMPLE_RATE };
}
