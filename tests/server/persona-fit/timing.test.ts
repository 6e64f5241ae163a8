import { expect, test } from "vitest";
import { contains } from "../../../server/balance/statistics/estimate.ts";
import { Evidence } from "../../../server/persona-fit/evidence.ts";
import { groupsOf } from "../../../server/persona-fit/groups.ts";
import { TimingErrors } from "../../../server/persona-fit/timing-errors.ts";
import { fitTiming } from "../../../server/persona-fit/timing.ts";
import { Random } from "../../../shared/random.ts";
import { resolveRules } from "../../../content/rules.ts";
import { judgePress } from "../../../shared/time/grading.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { tickAt, tickToMs } from "../../../shared/time/ticks.ts";

const rules = resolveRules("level1", "normal");

/** Fits 20 runs of 150 beats. `pressesOf(ms, random, beatMs, run)` gives the `[action, ms]` pairs for the beat at `ms`. */
function fitOf(pressesOf, { bpm = 120, seed = 1, beats = 150, halves = false, seedOf = (run) => run } = {}) {
  const tempo = new TempoMap({ bpm, beatsPerBar: 4 });
  const errors = new TimingErrors();
  const runs = Array.from({ length: 20 }, (_, run) => {
    const [evidence, random] = [new Evidence(1, tempo), new Random(seed, `${seedOf(run)}`)];
    const presses = Array.from({ length: beats }, (_, beat) =>
      pressesOf(tempo.msAt(4 + beat), random, 60_000 / bpm, run),
    );
    for (const [action, ms] of presses.flat().sort((a, b) => a[1] - b[1])) {
      const { errorMs } = judgePress(ms, tickAt(ms), 0, { rules, tempo }, halves ? rules.beat.perfectMs : undefined);
      evidence.noteGrade({ action, t: tickToMs(tickAt(ms)), errorMs });
    }
    return errors.of(evidence, seedOf(run));
  });
  const fit = fitTiming(groupsOf(runs));
  const found = [fit.biasMs.estimate?.value, fit.deviationMs.estimate?.value];
  return { ...fit, ...errors.leftOut, found, samples: fit.biasMs.samples };
}

const within5 = (...values) => values.map((value) => expect.closeTo(value, -1));
const steady = (biasMs, deviationMs) => (ms, random) => [["strike", ms + random.normal(biasMs, deviationMs)]];

test.each([
  [-25, 36, 120],
  [12.4, 0, 97],
  [-90, 80, 180],
  [160, 40, 180],
  [-230, 150, 60],
])("a bias of %d and a deviation of %d are found at %d BPM, however many errors wrap", (biasMs, deviationMs, bpm) => {
  expect(fitOf(steady(biasMs, deviationMs), { bpm }).found).toEqual(within5(biasMs, deviationMs));
});

test("dashes that are not known to answer a beat are left out", () => {
  const fit = fitOf((ms, random) => [...steady(-30, 20)(ms, random), ["dash", ms + random.normal(80, 40)]]);

  expect(fit).toMatchObject({ found: within5(-30, 20), dashes: 3000 });
});

test("an error counts once, whether two presses of a beat share it or runs of one seed", () => {
  const both = (ms, random) => steady(-30, 20)(ms, random).flatMap((press) => [press, ["anchor", press[1]]]);

  expect(fitOf(both).samples).toBe(3000);
  expect(fitOf(both, { seedOf: () => 7 }).samples).toBe(150);
});

test("a hero whose half-beats are graded may aim at them", () => {
  const twice = (ms, random, beatMs) =>
    steady(-35, 40)(ms, random).flatMap((press) => [press, ["shoot", press[1] + beatMs / 2]]);

  expect(fitOf(twice, { halves: true }).found).toEqual(within5(-35, 40));
});

test("mashing is left out, and says nothing by itself", () => {
  const mash = (ms, random, beatMs) =>
    steady(-20, 15)(ms, random).flatMap(([action, at]) => [0, 1, 2].map((nth) => [action, at + (nth * beatMs) / 3]));
  const sometimes = (ms, random, beatMs, run) => (run % 2 ? mash : steady(-20, 15))(ms, random, beatMs);

  expect(fitOf(sometimes)).toMatchObject({ found: within5(-20, 15), mashed: 4500 });
  expect(fitOf(mash).found).toEqual([undefined, undefined]);
});

test("stray presses do not widen the deviation, and presses that are all stray have no timing", () => {
  const straying = (share) => (ms, random) =>
    random.chance(share) ? [["strike", ms + random.between(-250, 250)]] : steady(10, 25)(ms, random);

  expect(fitOf(straying(0.2))).toMatchObject({ found: within5(10, 25), strays: expect.closeTo(600, -2.3) });
  expect(fitOf(straying(1)).found).toEqual([undefined, undefined]);
});

test("the bias's interval holds the truth about 19 times in 20, although the bias drifts from run to run", () => {
  const covers = (seed) => {
    const drift = new Random(seed, "drift");
    const drifts = Array.from({ length: 20 }, () => drift.normal(0, 15));
    const fit = fitOf((ms, random, _, run) => steady(-20 + drifts[run], 30)(ms, random), { seed, beats: 25 });
    return contains(fit.biasMs.estimate.interval, -20);
  };

  expect(Array.from({ length: 40 }, (_, seed) => seed).filter(covers).length).toBeGreaterThanOrEqual(35);
});
