import { LONG_AGO, msToTicks } from "../../../shared/time/ticks.ts";

/** The ticks on which an enemy was hit lately, with the latest first. One press is one entry. */
export type HitLog = readonly number[];

/** `depth` is the most hits that will be asked about. */
export function withHit(log: HitLog, tick: number, depth: number): HitLog {
  const later = log.filter((other) => other > tick).length;
  return log.toSpliced(later, 0, tick).slice(0, depth);
}

/** Whether the last `count` hits each came within `gapMs` of the one before, and the last within `gapMs` of `now`. */
export function hasHitsInARow(log: HitLog, count: number, gapMs: number, now: number): boolean {
  let later = now;
  for (let index = 0; index < count; index++) {
    const tick = log[index] ?? LONG_AGO;
    if (later - tick > msToTicks(gapMs)) return false;
    later = tick;
  }
  return true;
}

/** Whether the last `count` hits all fell within `spanMs`, and the last within `spanMs` of `now`. */
export function hasHitsWithin(log: HitLog, count: number, spanMs: number, now: number): boolean {
  const last = log[0] ?? LONG_AGO;
  return Math.max(now - last, last - (log[count - 1] ?? LONG_AGO)) <= msToTicks(spanMs);
}
