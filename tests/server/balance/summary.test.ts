import { serialize } from "node:v8";
import { expect, test } from "vitest";
import { HpCurve } from "../../../server/balance/summary/hp-curve.ts";
import { SeedRanking } from "../../../server/balance/summary/seed-ranking.ts";
import { RunSeries } from "../../../server/balance/summary/series.ts";
import { Random } from "../../../shared/random.ts";

const GOALS = ["reinforcements", "boss"];

const run = (seed, outcome, goal, seconds) => ({
  run: { seed, outcome, goal, seconds, hash: "" },
  progress: outcome === "won" ? GOALS.length : GOALS.indexOf(goal),
});

test("runs rank by how far they got, then by how long they lasted, and wins by their speed", () => {
  const ranking = new SeedRanking();
  const worstToBest = [
    run(1, "lost", "reinforcements", 90),
    run(2, "lost", "boss", 50),
    run(3, "lost", "boss", 70),
    run(4, "won", "boss", 95),
    run(5, "won", "boss", 60),
  ];
  for (const index of [3, 0, 4, 2, 1]) ranking.add(worstToBest[index]);
  expect(ranking.named()).toMatchObject({ worst: { seed: 1 }, median: { seed: 3 }, best: { seed: 5 } });
});

test("the median run counts every run of a rank, not the ranks", () => {
  const ranking = new SeedRanking();
  [60, 60, 60, 60, 70, 80, 90].forEach((seconds, seed) => ranking.add(run(seed, "won", "boss", seconds)));
  expect(ranking.named().median.seconds).toBe(60);
});

test("a hero who has fallen stays at 0 in the HP curve, so it never shows survivors alone", () => {
  const curve = new HpCurve();
  curve.add([100, 0]);
  curve.add([100, 40, 0]);
  curve.add([100, 90, 80, 70]);
  expect(curve.samples().map(({ median, p90 }) => [median, p90])).toEqual([
    [1, 1],
    [0.4, 0.9],
    [0, 0.8],
    [0, 0.7],
  ]);
});

test("a series holds about as much after 100,000 runs as after 10,000", () => {
  const random = new Random(1, "runs");
  const series = new RunSeries();
  const sizeAfter = (runs) => {
    while (series.runs < runs) {
      series.add({
        ...run(series.runs, random.chance(0.5) ? "won" : "lost", "boss", random.between(40, 140)),
        damageTaken: 10,
        damageBySource: { swing: 10 },
        party: 1,
        places: [
          {
            place: { goal: "boss" },
            order: 1,
            sources: [{ source: { move: "swing" }, hpLost: 10, hits: 1, downs: 0 }],
          },
        ],
        grades: { perfect: 1, good: 0, miss: 0 },
        errorBins: [0, 1],
        hpPercents: [100, Math.floor(random.between(0, 100))],
      });
    }
    return serialize(series).length;
  };
  expect(sizeAfter(10_000) * 1.1).toBeGreaterThan(sizeAfter(100_000));
});
