import { setTimeout as sleep } from "node:timers/promises";

/** Generous, because it only catches a hang. */
const PATIENCE_MS = 180_000;
const POLL_MS = 20;

/** The pace for a check that makes a request. */
export const RETRYING = { pollMs: 250 };

export interface Pace {
  readonly pollMs?: number;
  readonly patienceMs?: number;
}

/** The machine's monotonic clock, which every process shares. */
export const monotonicMs = (): number => Number(process.hrtime.bigint()) / 1e6;

/** Resolves to the first truthy result of `check`. It rejects at once if `check` throws. */
export async function until<Result>(
  what: string | (() => string),
  check: () => Result | Promise<Result>,
  { pollMs = POLL_MS, patienceMs = PATIENCE_MS }: Pace = {},
): Promise<NonNullable<Result>> {
  for (const sinceMs = monotonicMs(); monotonicMs() - sinceMs < patienceMs; await sleep(pollMs)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`Gave up waiting until ${typeof what === "string" ? what : what()}`);
}
