import { setTimeout as sleep } from "node:timers/promises";

/** Wall time in ms, with a fraction: the one clock that Node and the browser share. */
export const wallMs = (): number => performance.timeOrigin + performance.now();

export const sleepUntil = (dueMs: number): Promise<void> => sleep(Math.max(0, Math.ceil(dueMs - wallMs())));

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;

/** Waits for a condition, and says which one if it does not come. */
export async function until<Value>(
  what: string,
  find: () => Value | false | undefined,
  limitMs = 60_000,
): Promise<Value> {
  const lastMs = wallMs() + limitMs;
  while (wallMs() < lastMs) {
    const found = find();
    if (found !== undefined && found !== false) return found;
    await sleep(5);
  }
  throw new Error(`Gave up waiting for ${what}`);
}
