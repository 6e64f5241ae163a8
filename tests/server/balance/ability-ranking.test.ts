import { describe, expect, test } from "vitest";
import { ABILITIES } from "../../../content/catalog.ts";
import { shrink } from "../../../server/balance/abilities/shrinkage.ts";
import { contains } from "../../../server/balance/statistics/estimate.ts";
import { MAX_RETEST_RUNS, VERDICT_LIMITS, withVerdict } from "../../../shared/protocol/lab-abilities.ts";
import { fakeStudy } from "./fake-abilities.ts";

const [STRONG, TRAP] = [ABILITIES.ids[3], ABILITIES.ids[9]];
const PLANTED = { [STRONG]: 0.3, [TRAP]: -0.3 };

const trials = (count, options) =>
  Promise.all(Array.from({ length: count }, (_, index) => fakeStudy({ trial: index + 1, ...options })));
const shareOf = (all, isSo) => all.filter(isSo).length / all.length;
const idsWith = (ranking, verdict) => withVerdict(ranking, verdict).map(({ id }) => id);

describe("in a game whose effects are known", () => {
  test("a short screen of equal abilities shows huge effects, and neither its intervals nor its ranking is fooled", async () => {
    const studies = await trials(60, { runs: 80, budget: 320 });
    const forcedIn = ({ study }) => Object.values(study.screen.result().effects).map(({ forced }) => forced);

    expect(shareOf(studies, (each) => forcedIn(each).some(({ winRateDelta }) => winRateDelta > 0.35))).toBeGreaterThan(
      0.5,
    );
    expect(
      shareOf(studies, (each) => forcedIn(each).some(({ interval }) => !contains(interval, 0))),
    ).toBeLessThanOrEqual(0.05);
    for (const { ranking } of studies) {
      expect([...idsWith(ranking, "tooStrong"), ...idsWith(ranking, "trap")]).toEqual([]);
      expect(ranking.abilities[0].estimate).toBeLessThan(0.15);
    }
  });

  test("with every effect exactly at the limit, at most one study in twenty gives a wrong verdict", async () => {
    const { extreme } = VERDICT_LIMITS;
    const effects = Object.fromEntries(ABILITIES.ids.map((id, index) => [id, index % 2 ? extreme : -extreme]));
    const studies = await trials(150, { effects, runs: 80, budget: 640 });
    const isWrong = ({ ranking }) => idsWith(ranking, "tooStrong").length + idsWith(ranking, "trap").length > 0;

    expect(shareOf(studies, isWrong)).toBeLessThanOrEqual(0.05);
  });

  test("the default screen finds and confirms effects of 30 points, and ranks them first and last", async () => {
    const studies = await trials(30, { effects: PLANTED, runs: 400, budget: 640 });
    const isRight = ({ ranking: { abilities } }) =>
      [abilities[0], abilities.at(-1)].map(({ id, verdict }) => `${id} ${verdict}`).join() ===
      `${STRONG} tooStrong,${TRAP} trap`;

    expect(shareOf(studies, isRight)).toBeGreaterThanOrEqual(0.9);
  });
});

test("retests play each fresh seed once, and each stops when it is sure", async () => {
  const { study, ranking, seeds, retestRuns } = await fakeStudy({ effects: { [STRONG]: 0.5 }, runs: 400, budget: 640 });
  const retested = ranking.abilities.filter(({ retest }) => retest);

  expect(seeds).toEqual(seeds.map((_, index) => 400 + index));
  expect(retested).toHaveLength(6);
  expect(retested[0].retest.runs).toBeLessThan(seeds.length);
  expect(seeds.length).toBeLessThan(640);
  expect(study.mostRetestRuns).toBe(retestRuns);
});

test("the largest budget decides even an effect midway between the two limits", async () => {
  const effects = Object.fromEntries(ABILITIES.ids.map((id, index) => [id, index % 2 ? 0.15 : -0.15]));
  const { ranking } = await fakeStudy({ effects, runs: 400, budget: MAX_RETEST_RUNS });

  expect(withVerdict(ranking, "undecided")).toEqual([]);
  expect(ranking.abilities.filter(({ retest }) => retest)).toHaveLength(6);
});

test.each([
  ["is stopped before its first look", { budget: 640, stopAfter: 3 }, 30],
  ["spends a budget too small to be sure", { budget: 7 }, 7],
])("a retest that %s keeps its runs, and gives no verdict", async (_name, options, runs) => {
  const { ranking } = await fakeStudy({ effects: PLANTED, runs: 400, ...options });

  expect(withVerdict(ranking, "undecided").map(({ retest }) => retest.runs)).toEqual(new Array(6).fill(runs));
});

test.each([
  ["has no budget", { budget: 0 }],
  ["is stopped in its screen", { budget: 640, stopAfter: 0 }],
  ["is never won", { budget: 640, rate: 0 }],
])("a study that %s confirms nothing", async (_name, options) => {
  const { ranking, retestRuns } = await fakeStudy({ runs: 80, ...options });

  expect(retestRuns).toBe(0);
  expect(withVerdict(ranking, "untested")).toHaveLength(ABILITIES.ids.length);
});

test("shrinking keeps a precise outlier, and takes most of a noisy one away", () => {
  const among = (variance) =>
    shrink(new Map(ABILITIES.ids.map((id) => [id, { value: id === STRONG ? 0.5 : 0, variance }]))).get(STRONG);

  expect(among(0.05 ** 2)).toBeGreaterThan(0.45);
  expect(among(0.2 ** 2)).toBeLessThan(0.15);
  expect(among(1e-12)).toBeCloseTo(0.5);
});
