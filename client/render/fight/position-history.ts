import { mix, progress } from "./easing.ts";

const SAMPLES = 96;
/** On a fast display some frames are left out, so that the history always covers about 400 ms. */
const SHORTEST_GAP_MS = 4;

/** A figure's recent positions, by time, so that whatever trails it looks the same at any frame rate. */
export class PositionHistory {
  /** The result of `seek`. */
  x = 0;
  y = 0;
  private readonly samples = Array.from({ length: SAMPLES }, () => ({ ms: 0, x: 0, y: 0 }));
  private count = 0;

  record(ms: number, x: number, y: number): void {
    const last = this.back(0);
    const isCrowded = last && (last.ms === ms || last.ms - (this.back(1)?.ms ?? -Infinity) < SHORTEST_GAP_MS);
    if (!isCrowded) this.count++;
    const sample = this.back(0);
    if (!sample) return;
    sample.ms = ms;
    sample.x = x;
    sample.y = y;
  }

  /** Sets (x, y) to the position at that time, or to the oldest that is kept. */
  seek(ms: number): this {
    let later = this.back(0);
    for (let age = 0, sample = later; sample && later; later = sample, sample = this.back(++age)) {
      const share = progress(ms, sample.ms, later.ms);
      this.x = mix(sample.x, later.x, share);
      this.y = mix(sample.y, later.y, share);
      if (sample.ms <= ms) break;
    }
    return this;
  }

  private back(age: number): { ms: number; x: number; y: number } | undefined {
    return age < Math.min(this.count, SAMPLES) ? this.samples[(this.count - 1 - age) % SAMPLES] : undefined;
  }
}
