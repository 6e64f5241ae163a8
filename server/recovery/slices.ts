import { setImmediate as nextTurn } from "node:timers/promises";

/** Recovery shares the thread with live rooms, so it gives way after this long. */
const SLICE_MS = 2;

/** Runs a generator to its end, and lets the rooms have the thread between its steps. */
export async function inSlices<Result>(steps: Iterator<unknown, Result>): Promise<Result> {
  let startMs = performance.now();
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    if (performance.now() - startMs < SLICE_MS) continue;
    await nextTurn();
    startMs = performance.now();
  }
}
