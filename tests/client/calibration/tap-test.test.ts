import { expect, test } from "vitest";
import { LEAD_IN_BEATS, TAP_BEAT_MS, TAPS_NEEDED, TapTest } from "../../../client/calibration/tap-test.ts";
import { Random } from "../../../shared/random.ts";

/** Taps once for each beat, lead-in included, as late as `lateMs` says. */
function tapped(lateMs, beats = LEAD_IN_BEATS + TAPS_NEEDED + 1) {
  const tapTest = new TapTest(5000);
  for (let beat = 0; beat < beats; beat++) tapTest.tap(tapTest.beatMs(beat) + lateMs(beat));
  return tapTest.result();
}

const shareMeasured = (lateMs) => {
  const results = Array.from({ length: 200 }, (_, seed) => new Random(seed, "taps")).map((random) =>
    tapped(() => lateMs(random)),
  );
  return results.filter(({ verdict }) => verdict === "measured").length / results.length;
};

test("the test runs at 70 BPM", () => {
  expect(new TapTest(0).beatMs(70)).toBeCloseTo(60_000);
});

test.each([-400, -120, 0, 120, 300, 400])("steady taps %d ms late measure just that", (offsetMs) => {
  expect(tapped(() => offsetMs)).toEqual({ verdict: "measured", offsetMs });
});

test("the result is the median, so two stray taps do not move it", () => {
  expect(tapped((beat) => (beat === 5 || beat === 9 ? 390 : 120))).toEqual({ verdict: "measured", offsetMs: 120 });
});

test("taps on both sides of the half beat are one steady group", () => {
  expect(tapped((beat) => 390 + [-45, 0, 45][beat % 3])).toEqual({ verdict: "measured", offsetMs: 390 });
});

test("taps in the lead-in do not count", () => {
  expect(tapped(() => 0, LEAD_IN_BEATS + TAPS_NEEDED - 1)).toEqual({ verdict: "tooFew" });
});

test("an offset past 400 ms is refused", () => {
  expect(tapped(() => 420)).toEqual({ verdict: "tooFar" });
});

test("a player who drifts, or swings between two timings, is unsteady", () => {
  expect(tapped((beat) => beat * 30 - 250)).toEqual({ verdict: "unsteady" });
  expect(tapped((beat) => (beat % 2) * 200)).toEqual({ verdict: "unsteady" });
});

test("mashing is unsteady", () => {
  const tapTest = new TapTest(0);
  for (let localMs = 0; !tapTest.isComplete; localMs += 140) tapTest.tap(localMs);

  expect(tapTest.result()).toEqual({ verdict: "unsteady" });
});

test("ordinary human scatter is accepted, and random tapping is not", () => {
  expect(shareMeasured((random) => random.normal(150, 36))).toBeGreaterThan(0.97);
  expect(shareMeasured((random) => random.normal(0, TAP_BEAT_MS / 3))).toBeLessThan(0.02);
});
