import { describe, expect, test } from "vitest";
import { MODES } from "../../../content/catalog.ts";
import { mergeTunings } from "../../../server/balance/tune/merge-tunings.ts";
import { logistic } from "../../../server/balance/tune/response-model.ts";
import { rulesFor } from "../../../server/tuning/tuning.ts";
import { DIFFICULTIES } from "../../../shared/protocol/names.ts";
import { searchFakeGame } from "./fake-game.ts";

const { log } = Math;
const HP = [100, 900, 300];
const ATTACK = [10, 90, 30];
const WINDOW = [60, 200, 110];
/** Three bots, to each of which the three rules matter differently. */
const three = (hp, attack, window) => [
  -2 + 5 * log(hp / 300) - 2 * log(attack / 30) + 4 * log(window / 110),
  0.3 + 5 * log(hp / 300) - 4 * log(attack / 30) + log(window / 110),
  1 + 2 * log(hp / 300) - 6 * log(attack / 30),
];

/** The confirming runs have luck of their own, so the true rate may lie a little outside the tolerance. */
function expectMet({ reached, worstMiss }) {
  expect(reached).toBe(true);
  expect(worstMiss).toBeLessThan(0.07);
}

describe("the search", () => {
  test("changes nothing when the target is already met", async () => {
    const game = { ranges: [HP], logOddsOf: (hp) => [5 * log(hp / 300)], winRates: [0.5], tolerance: 0.15 };
    expect((await searchFakeGame(game)).values).toEqual([300]);
  });

  test.each([0.12, 0.6, 0.89])("finds a rate of %f on either side of the start", async (target) => {
    expectMet(await searchFakeGame({ ranges: [HP], logOddsOf: (hp) => [5 * log(hp / 300)], winRates: [target] }));
  });

  test.each([
    ["a narrow slope in a wide range", [[1, 100_000, 300]], (hp) => [8 * log(hp / 900)]],
    ["a hump", [[100, 900, 120]], (hp) => [1.5 - ((hp - 400) / 100) ** 2]],
    ["a corner, where all else is lost", [HP, ATTACK, WINDOW], (...values) => [three(...values)[0] - 7]],
  ])("finds a target on %s", async (_, ranges, logOddsOf) => {
    expectMet(await searchFakeGame({ ranges, logOddsOf, winRates: [0.5] }));
  });

  test("finds the one point that meets three targets, in under 2,500 runs each", async () => {
    const known = [420, 40, 140];
    const winRates = three(...known).map(logistic);
    const found = await searchFakeGame({ ranges: [HP, ATTACK, WINDOW], logOddsOf: three, winRates });
    expectMet(found);
    found.values.forEach((value, index) => expect(Math.abs(log(value / known[index]))).toBeLessThan(0.2));
    expect(found.played).toBeLessThan(2500);
  });

  test("confirms on seeds that no earlier attempt played", async () => {
    const { attempts, firstSeed } = await searchFakeGame({
      ranges: [HP],
      logOddsOf: (hp) => [log(hp / 300)],
      winRates: [0.6],
    });
    expect(attempts.pop()).toMatchObject({ seed: firstSeed, runs: 500 });
    expect(Math.max(...attempts.map(({ seed, runs }) => seed + runs))).toBeLessThanOrEqual(firstSeed);
  });

  test("leaves a rule that does nothing, and keeps a whole number whole", async () => {
    const ranges = [[1, 40, 8, true], WINDOW];
    const { values, attempts } = await searchFakeGame({
      ranges,
      logOddsOf: (beats) => [4 * log(beats / 20)],
      winRates: [0.5],
    });
    expect(values[1]).toBe(110);
    expect(attempts.filter(({ values: [beats] }) => !Number.isInteger(beats))).toEqual([]);
  });

  test("never plays rules that contradict each other", async () => {
    const isPlayable = (low, high) => low < high;
    const ranges = [
      [20, 100, 50],
      [60, 200, 110],
    ];
    const logOddsOf = (low, high) => [6 * log(low / high)];
    const { attempts, reached } = await searchFakeGame({ ranges, logOddsOf, winRates: [0.9], isPlayable });
    expect([reached, attempts.filter(({ values }) => !isPlayable(...values))]).toEqual([false, []]);
  });

  test("gives the nearest end for a target that is out of reach", async () => {
    const game = { ranges: [HP], logOddsOf: (hp) => [2 * log(hp / 900)], winRates: [0.9] };
    expect(await searchFakeGame(game)).toMatchObject({ reached: false, values: [900] });
  });

  test("misses two targets that pull against each other by as little as it can", async () => {
    const logOddsOf = (hp) => [5 * log(hp / 400), 5 * log(hp / 200)];
    const { reached, worstMiss } = await searchFakeGame({ ranges: [HP], logOddsOf, winRates: [0.5, 0.6] });
    // The least worst miss is 0.30, at 302 HP.
    expect([reached, worstMiss < 0.34]).toEqual([false, true]);
  });
});

test("merged tunings give the same rules as the separate ones, in every scope", () => {
  const tunings = [
    { groove: { bonus: 0.1 }, difficulties: { hard: { hero: { hp: 111, speed: 222 } } } },
    { modes: { level1: { hero: { hp: 333 } } }, enemies: { melee: { attack: 50 } } },
  ];
  const merged = mergeTunings(tunings);
  expect(merged.groove).toEqual({ bonus: 0.1 });
  for (const mode of MODES.ids) {
    for (const level of DIFFICULTIES) expect(rulesFor(mode, level, [merged])).toEqual(rulesFor(mode, level, tunings));
  }
});
