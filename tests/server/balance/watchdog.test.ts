import { expect, test } from "vitest";
import { ThreadState } from "../../../server/balance/modules/thread-state.ts";
import { CHECK_MS, Watchdog } from "../../../server/balance/modules/watchdog.ts";

const AN_HOUR = 3_600_000;

/**
 * Watches a thread that gets `share` of a processor, and takes `mbPerSecond` of memory. Returns the verdict and the
 * wall time that it took, or nothing after `ms`.
 */
function watch({ step = "act", share = 0, isAsleep = false, mbPerSecond = 0, ms = AN_HOUR, each = (state) => state }) {
  const state = new ThreadState("mine.mjs");
  let nowMs = 0;
  const usage = () => ({ cpuMs: 5000 + nowMs * share, isAsleep });
  const watchdog = new Watchdog(state, usage, () => (nowMs / 1000) * mbPerSecond * 2 ** 20);
  state.enter(step, 7, 1);
  for (; nowMs < ms; nowMs += CHECK_MS) {
    each(state);
    const cause = watchdog.check();
    if (cause) return { message: state.faultOf(cause).message, seconds: nowMs / 1000 };
  }
}

test("a call that computes or sleeps for 2 s has hung", () => {
  const verdict = { message: "mine.mjs: at tick 7, for hero 1, act hung: it did not finish within 2 s", seconds: 2 };
  expect(watch({ share: 1 })).toEqual(verdict);
  expect(watch({ isAsleep: true })).toEqual(verdict);
});

test("an import and a default export have 10 s", () => {
  for (const step of ["import", "factory"]) expect(watch({ step, share: 1 }).seconds).toBe(10);
});

test("time in which a busy machine keeps the bot waiting does not count", () => {
  expect(watch({ share: 0 })).toBeUndefined();
  expect(watch({ share: 0.02 }).seconds).toBe(100);
});

test("a slow run is no hang, so long as its calls return", () => {
  expect(watch({ share: 1, each: (state) => state.enter("act", 8, 1) })).toBeUndefined();
});

test("waiting for a reader of what it prints does not count, but printing for ever does", () => {
  const each = (state) => (state.isPrinting = true);
  expect(watch({ isAsleep: true, each })).toBeUndefined();
  expect(watch({ share: 1, each }).seconds).toBe(2);
});

test("a call that runs away with memory is stopped early, but an import may load a lot", () => {
  expect(watch({ share: 1, mbPerSecond: 1000 })).toEqual({ message: expect.stringContaining("256 MB"), seconds: 0.3 });
  expect(watch({ step: "import", share: 1, mbPerSecond: 1000, ms: 5000 })).toBeUndefined();
  expect(watch({ share: 0, mbPerSecond: 1000 })).toBeUndefined();
});

test("a thread that is gone is reported at once", () => {
  expect(new Watchdog(new ThreadState("mine.mjs"), () => undefined).check()).toContain("out of memory");
});
