import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { entryBack, keepingCode } from "../../../client/net/reentry.ts";
import { pauseAfter, Retry } from "../../../client/net/retry.ts";
import { RefusedError } from "../../../client/net/session.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const refuse = (refusal) => Promise.reject(new RefusedError(refusal));
const hang = (signal) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => refuse("unreachable").catch(reject)));

/** `answer` is given each request's signal and number. */
function retry(answer, { patienceMs = Infinity, use = async () => undefined } = {}) {
  const left = new AbortController();
  const attempt = { signals: [], outcome: undefined, leave: () => left.abort() };
  const policy = {
    isTemporary: ({ refusal }) => refusal === "unreachable",
    keepsTrying: (waitedMs) => waitedMs < patienceMs,
    signal: left.signal,
  };
  new Retry(policy)
    .run((signal) => answer(signal, attempt.signals.push(signal)), use)
    .then(
      () => (attempt.outcome = "in"),
      ({ refusal }) => (attempt.outcome = refusal),
    );
  return attempt;
}

test("attempts come about twice a second for 15 s, and then less often, but at least every 5 s", () => {
  expect([pauseAfter(0, 0), pauseAfter(15_000, 0), pauseAfter(15_000, 0.75)]).toEqual([600, 600, 450]);
  expect([pauseAfter(30_000, 0), pauseAfter(1e9, 0)]).toEqual([2100, 5000]);
});

test("requests that hang at a frozen process do not delay the next, and end when that is answered", async () => {
  const attempt = retry((signal, number) => (number < 3 ? hang(signal) : Promise.resolve()));
  await vi.advanceTimersByTimeAsync(1200);

  expect(attempt.outcome).toBe("in");
  expect(attempt.signals.map(({ aborted }) => aborted)).toEqual([true, true, true]);
  expect(vi.getTimerCount()).toBe(0);
});

test("a slow answer is used although later requests have left", async () => {
  const attempt = retry((signal, number) =>
    number > 1 ? hang(signal) : new Promise((done) => setTimeout(done, 1500)),
  );
  await vi.advanceTimersByTimeAsync(1500);
  expect(attempt.outcome).toBe("in");
});

test("at most four requests are open at once, and leaving ends them", async () => {
  const attempt = retry(hang);
  const open = () => attempt.signals.filter(({ aborted }) => !aborted).length;
  await vi.advanceTimersByTimeAsync(10_000);
  expect(open()).toBe(4);

  attempt.leave();
  await vi.advanceTimersByTimeAsync(0);
  expect([open(), vi.getTimerCount()]).toEqual([0, 0]);
});

test("it outlasts an hour of downtime, and steps of the wall clock", async () => {
  let isUp = false;
  const attempt = retry(() => (isUp ? Promise.resolve() : refuse("unreachable")), { patienceMs: 3_700_000 });
  for (const year of [2100, 1990]) {
    vi.setSystemTime(new Date(year, 0));
    await vi.advanceTimersByTimeAsync(1_800_000);
  }
  isUp = true;
  await vi.advanceTimersByTimeAsync(5000);
  expect(attempt.outcome).toBe("in");
});

test("it gives up when its patience ends, and at once on a refusal that will not pass", async () => {
  const attempts = [retry(() => refuse("unreachable"), { patienceMs: 3000 }), retry(() => refuse("interrupted"))];
  await vi.advanceTimersByTimeAsync(2900);
  expect(attempts.map(({ outcome }) => outcome)).toEqual([undefined, "interrupted"]);
  await vi.advanceTimersByTimeAsync(800);
  expect(attempts[0].outcome).toBe("unreachable");
});

test("an admission whose socket fails is asked for again, after a pause", async () => {
  const use = vi.fn().mockRejectedValueOnce(new RefusedError("unreachable")).mockResolvedValue(undefined);
  const attempt = retry(() => Promise.resolve(), { use });
  await vi.advanceTimersByTimeAsync(300);
  expect(attempt.signals).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(300);
  expect(attempt.outcome).toBe("in");
});

test("a player comes back by the secret code, and keeps their address unless the short code has changed", () => {
  const admission = (short) => ({ code: short, seatToken: "token", invite: { short, seat: "SECRET" } });
  const entry = entryBack({ way: "quick", name: "Ada" }, admission("CCCCC"));
  expect(entry).toMatchObject({ way: "join", code: "SECRET", seatToken: "token" });

  const codeAfter = (short, shown) => keepingCode(admission(short), entry, shown).code;
  expect([codeAfter("CCCCC", "CCCCC"), codeAfter("DDDDD", "CCCCC"), codeAfter("DDDDD", "SECRET")]).toEqual([
    "CCCCC",
    "DDDDD",
    "SECRET",
  ]);
});
