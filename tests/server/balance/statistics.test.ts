import { describe, expect, test } from "vitest";
import { Random } from "../../../shared/random.ts";
import { contains } from "../../../server/balance/statistics/estimate.ts";
import { Mean, studentT } from "../../../server/balance/statistics/mean.ts";
import { pairedDifference, proportion } from "../../../server/balance/statistics/proportions.ts";
import { quantileBin } from "../../../server/balance/statistics/quantile.ts";

const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

describe("a win rate", () => {
  // Newcombe (1998), Statistics in Medicine 17:857, method 3.
  test.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
    [29, 29, 0.883, 1],
  ])("of %i in %i has the published Wilson interval", (wins, runs, low, high) => {
    expect(proportion(wins, runs).interval).toEqual(near([low, high], 4));
  });

  test("of none or all lies inside its own interval", () => {
    for (let runs = 1; runs <= 500; runs++) {
      expect([proportion(0, runs).interval[0], proportion(runs, runs).interval[1]]).toEqual([0, 1]);
    }
  });
});

describe("a paired difference", () => {
  // The data of Bentur (2009), in Fagerland, Lydersen and Laake (2014), Statistics in Medicine 33:2850.
  test("has the published Tango interval", () => {
    expect(pairedDifference(1, 7, 21)).toEqual({ value: -6 / 21, interval: near([-0.517, -0.026], 3) });
  });

  test("is mirrored when the conditions are swapped", () => {
    const [low, high] = pairedDifference(40, 20, 160).interval;
    expect(pairedDifference(20, 40, 160).interval).toEqual(near([-high, -low], 9));
  });

  test("with no disagreement is 0, and is only as certain as seeing none of an event", () => {
    const [, limit] = proportion(0, 50).interval;
    expect(pairedDifference(0, 0, 50)).toEqual({ value: 0, interval: near([-limit, limit], 6) });
  });

  test("stays within -1 and 1 when every pair disagrees", () => {
    expect(pairedDifference(10, 0, 10).interval[1]).toBe(1);
    expect(pairedDifference(0, 10, 10).interval[0]).toBe(-1);
  });

  test("covers the true difference 95 times in 100", () => {
    const random = new Random(1, "coverage");
    const trials = Array.from({ length: 2000 }, () => {
      const draws = Array.from({ length: 100 }, () => random.next());
      const gained = draws.filter((draw) => draw < 0.2).length;
      const forfeited = draws.filter((draw) => draw > 0.92).length;
      return contains(pairedDifference(gained, forfeited, 100).interval, 0.2 - 0.08);
    });
    expect(Math.abs(trials.filter(Boolean).length / trials.length - 0.95)).toBeLessThan(0.015);
  });
});

describe("a mean", () => {
  test.each([
    [1, 12.706],
    [5, 2.571],
    [7, 2.365],
    [10, 2.228],
    [30, 2.042],
    [120, 1.98],
  ])("with %i degrees of freedom uses the tabulated t of %f", (degrees, t) => {
    expect(studentT(degrees)).toBeCloseTo(t, 3);
  });

  // Student (1908): hours of sleep gained, as R's t.test reports them.
  test("has the published interval for Student's sleep data", () => {
    const mean = Mean.of([1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4]);
    expect([mean.value, ...mean.interval]).toEqual(near([1.58, 0.7001142, 2.4598858], 4));
  });

  test("of one sample has no interval", () => {
    expect(Mean.of([3]).interval).toBeNull();
  });
});

test("a histogram's quantiles skip its empty bins", () => {
  expect([0, 0.5, 0.51, 1].map((share) => quantileBin([0, 2, 0, 2, 0], share))).toEqual([1, 1, 3, 3]);
});
