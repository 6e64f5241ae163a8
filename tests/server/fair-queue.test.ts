import { expect, onTestFinished, test, vi } from "vitest";
import { FairQueue } from "../../server/fair-queue.ts";

/** Queues turns that each claim to have taken `costMs`, on a clock that moves only when told to. */
function queueOf(share) {
  vi.useFakeTimers({ toFake: ["setTimeout", "setImmediate", "performance"] });
  onTestFinished(() => vi.useRealTimers());
  const queue = new FairQueue({ concurrency: 1, share, leastChargeMs: 1 });
  const served = [];
  function add(key, count, costMs = 0) {
    for (let turn = 0; turn < count; turn++) void queue.take(key).then(({ end }) => (served.push(key), end(costMs)));
  }
  return { add, served };
}

test("keys take turns, however many one of them has queued", async () => {
  const { add, served } = queueOf(1);
  add("a", 5);
  add("b", 2);
  await vi.runAllTimersAsync();

  expect(served.join("")).toBe("ababaaa");
});

test("after its burst a key gets only its share of the time, and another key does not wait for it", async () => {
  const { add, served } = queueOf(0.25);
  add("a", 2000, 10);
  await vi.advanceTimersByTimeAsync(1000);
  served.length = 0;
  await vi.advanceTimersByTimeAsync(4000);
  expect(served).toHaveLength(100);

  add("b", 1);
  await vi.advanceTimersByTimeAsync(2);
  expect(served).toContain("b");
});

test("a key does not pay for a stall of the process during its turn", async () => {
  const { add, served } = queueOf(0.25);
  add("a", 2, 60_000);
  await vi.advanceTimersByTimeAsync(10);

  expect(served).toHaveLength(2);
});
