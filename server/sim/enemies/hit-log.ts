import { LONG_AGO, msToTicks } from "../../../shared/time/ticks.ts";

/** When an enemy was hit lately. One press is one entry. */
export class HitLog {
  private ticks: number[] = [];

  /** `depth` is the most hits that will be asked about. */
  constructor(private readonly depth: number) {}

  add(tick: number): void {
    this.ticks = [...this.ticks, tick].sort((a, b) => b - a).slice(0, this.depth);
  }

  clear(): void {
    this.ticks = [];
  }

  /** Whether the last `count` hits each came within `gapMs` of the one before, and the last within `gapMs` of `now`. */
  hasInARow(count: number, gapMs: number, now: number): boolean {
    let later = now;
    for (let index = 0; index < count; index++) {
      const tick = this.ticks[index] ?? LONG_AGO;
      if (later - tick > msToTicks(gapMs)) return false;
      later = tick;
    }
    return true;
  }

  /** Whether the last `count` hits all fell within `spanMs`, and the last within `spanMs` of `now`. */
  hasWithin(count: number, spanMs: number, now: number): boolean {
    const last = this.ticks[0] ?? LONG_AGO;
    return Math.max(now - last, last - (this.ticks[count - 1] ?? LONG_AGO)) <= msToTicks(spanMs);
  }
}
