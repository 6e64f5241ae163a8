import { setTimeout as sleep } from "node:timers/promises";

const STEP_MS = 100;

/**
 * Waits for `work`, but for no more than about `mostMs` in which the process is running. Steps are counted, because a
 * plain timer would run out at once after a freeze, which is just when the answer matters.
 */
export async function waitWhileRunning(
  work: Promise<unknown>,
  mostMs: number,
  isHopeless: () => boolean,
): Promise<void> {
  const done = new AbortController();
  void work.finally(() => done.abort());
  for (let waitedMs = 0; waitedMs < mostMs && !done.signal.aborted && !isHopeless(); waitedMs += STEP_MS)
    await sleep(STEP_MS, undefined, { signal: done.signal }).catch(() => undefined);
}
