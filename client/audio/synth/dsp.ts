import { Random } from "../../../shared/random.ts";
import { SAMPLE_RATE } from "./sample-renderer.ts";

const TAU = 2 * Math.PI;

export const hertzOf = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

/** Falls from 1 by a factor of e every `seconds`. It is 0 before its start, so `decay(t - delay, …)` comes in late. */
export const decay = (t: number, seconds: number): number => (t < 0 ? 0 : Math.exp(-t / seconds));
/** Rises linearly from 0 to 1 within `seconds`. */
export const ramp = (t: number, seconds: number): number => Math.max(0, Math.min(1, t / seconds));
/** Rises to 1 and falls back to 0 within `seconds`. */
export const swell = (t: number, seconds: number): number => Math.sin(Math.PI * ramp(t, seconds)) ** 2;
/** Moves from one frequency to another at an even rate of pitch. */
export const glide = (t: number, seconds: number, from: number, to: number): number =>
  from * (to / from) ** ramp(t, seconds);
export const sine = (t: number, hertz: number): number => Math.sin(TAU * hertz * t);

/** Each partial of a struck body: its ratio to the fundamental, its level, and its decay in seconds. */
export type ResonantModes = readonly (readonly [ratio: number, level: number, seconds: number])[];

/** Computes each mode by recurrence, which costs far less than a sine and an exponential per sample. */
export function modalResonator(hertz: number, modes: ResonantModes): () => number {
  const partials = modes
    .filter(([ratio]) => hertz * ratio < SAMPLE_RATE * 0.45)
    .map(([ratio, level, seconds]) => {
      const turn = (TAU * hertz * ratio) / SAMPLE_RATE;
      const keep = decay(1 / SAMPLE_RATE, seconds);
      return { a: 2 * keep * Math.cos(turn), b: keep * keep, last: 0, before: -level * Math.sin(turn) };
    });
  return () => {
    let sum = 0;
    for (const partial of partials) {
      const next = partial.a * partial.last - partial.b * partial.before;
      partial.before = partial.last;
      partial.last = next;
      sum += next;
    }
    return sum;
  };
}

/** An oscillator whose frequency may change on every sample. */
export class Oscillator {
  constructor(private phase = 0) {}

  sine(hertz: number): number {
    return Math.sin(TAU * this.advance(hertz));
  }

  /** Its edge is rounded (PolyBLEP), so that high notes do not alias. */
  saw(hertz: number): number {
    const phase = this.advance(hertz);
    const width = hertz / SAMPLE_RATE;
    if (phase < width) return 2 * phase - 1 + (1 - phase / width) ** 2;
    if (phase > 1 - width) return 2 * phase - 1 - (1 - (1 - phase) / width) ** 2;
    return 2 * phase - 1;
  }

  private advance(hertz: number): number {
    this.phase += hertz / SAMPLE_RATE;
    if (this.phase >= 1) this.phase -= 1;
    return this.phase;
  }
}

/** A two-pole state-variable filter that stays stable while it sweeps. One instance serves one signal. */
export class Filter {
  private band = 0;
  private low = 0;
  private bandState = 0;
  private lowState = 0;
  private hertz = 0;
  private gain = 0;

  constructor(private readonly resonance = Math.SQRT1_2) {}

  lowPass(input: number, hertz: number): number {
    this.step(input, hertz);
    return this.low;
  }

  bandPass(input: number, hertz: number): number {
    this.step(input, hertz);
    return this.band / this.resonance;
  }

  highPass(input: number, hertz: number): number {
    this.step(input, hertz);
    return input - this.band / this.resonance - this.low;
  }

  private step(input: number, hertz: number): void {
    if (hertz !== this.hertz) this.gain = Math.tan(Math.PI * Math.min(hertz / SAMPLE_RATE, 0.45));
    this.hertz = hertz;
    const { gain } = this;
    this.band = (this.bandState + gain * (input - this.lowState)) / (1 + gain * (gain + 1 / this.resonance));
    this.low = this.lowState + gain * this.band;
    this.bandState = 2 * this.band - this.bandState;
    this.lowState = 2 * this.low - this.lowState;
  }
}

/** White noise, seeded by a name so that a sample is always the same. */
export function noise(name: string): () => number {
  const random = new Random(1, name);
  return () => random.between(-1, 1);
}

/** Noise through a band-pass filter, whose centre is given on each call. */
export function filteredNoise(name: string, resonance: number): (hertz: number) => number {
  const white = noise(name);
  const filter = new Filter(resonance);
  return (hertz) => filter.bandPass(white(), hertz);
}
