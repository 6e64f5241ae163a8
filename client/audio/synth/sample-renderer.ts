/** Every sample is rendered at this rate. The browser resamples to its own rate. */
export const SAMPLE_RATE = 32_000;
/** Saturation leaves a DC offset, which a high-pass filter at 10 Hz removes. */
const OFFSET_RATE = (2 * Math.PI * 10) / SAMPLE_RATE;
export const FADE_OUT_FRAMES = 0.01 * SAMPLE_RATE;

/** Renders a sample a slice at a time, so that no frame of the game waits for a whole one. */
export class SampleRenderer {
  private readonly samples: Float32Array<ArrayBuffer>;
  private done = 0;
  private peak = 0;
  private offset = 0;

  /** `signal` is called for each sample in order, with its time in seconds. */
  constructor(
    seconds: number,
    private readonly signal: (t: number) => number,
  ) {
    this.samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  }

  /** Renders up to this many more frames. Returns true once the sample is complete. */
  advance(frames: number): boolean {
    const { samples, signal } = this;
    const end = Math.min(samples.length, this.done + frames);
    for (let index = this.done; index < end; index++) {
      const centred = signal(index / SAMPLE_RATE) - this.offset;
      this.offset += OFFSET_RATE * centred;
      const value = centred * Math.min(1, (samples.length - 1 - index) / FADE_OUT_FRAMES);
      samples[index] = value;
      this.peak = Math.max(this.peak, Math.abs(value));
    }
    this.done = end;
    return end === samples.length;
  }

  /** Renders the rest, and returns the sample, which peaks at 1 and ends at 0. */
  finish(): Float32Array<ArrayBuffer> {
    this.advance(Infinity);
    const { samples, peak } = this;
    for (let index = 0; index < samples.length; index++) samples[index] = (samples[index] ?? 0) / peak;
    this.peak = 1;
    return samples;
  }
}

export const render = (seconds: number, signal: (t: number) => number): SampleRenderer =>
  new SampleRenderer(seconds, signal);
