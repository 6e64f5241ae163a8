import { describe, expect, test } from "vitest";
import { checkClaims, CLAIMS } from "../../../server/balance/claims/check-claims.ts";
import { FULL_CRITERIA, QUICK_CRITERIA } from "../../../server/balance/claims/criteria.ts";
import { Sampler } from "../../../server/balance/claims/sampler.ts";
import { DIFFICULTIES, PERSONAS } from "../../../shared/protocol/names.ts";
import { usePool } from "./lab.ts";

const pool = usePool(1);

async function check(id, sampler) {
  const [result] = await checkClaims(
    CLAIMS.filter((claim) => claim.id === id),
    sampler,
  );
  return result;
}

const played = (tuning) =>
  new Sampler("level1", { tunings: [tuning], seed: 1, runs: 10, criteria: FULL_CRITERIA }, pool);

/** A sampler of 200 made-up runs a setup, to test how a claim judges its samples. */
const given = (describeSetup, criteria = FULL_CRITERIA) => ({
  mode: "level1",
  criteria,
  async sample(difficulty, bot, { party = 1, bpm = 120 } = {}) {
    const { rate, seconds = 60, mostStrong = 2, perfect = 70 } = describeSetup(difficulty, bot, party, bpm);
    const grades = { perfect, good: 100 - perfect, miss: 0 };
    return Array.from({ length: 200 }, (_, index) => ({
      won: index < Math.round(rate * 200),
      seconds,
      mostStrong,
      grades,
    }));
  },
});

describe("the scripted claims, played in the real simulation", () => {
  test.each([
    ["two-strong-melee-leave-8-beats", { enemies: { melee: { attack: 75 } } }],
    ["slam-and-strike-kill-weak", { enemies: { ranged: { hp: 700 } } }],
    // The damage would add up, but the strike cannot reach, the Slam costs too much, or it leaves nothing to finish.
    ["slam-and-strike-kill-weak", { hero: { strike: { reach: 20 } } }],
    ["slam-and-strike-kill-weak", { hero: { slam: { cost: 7 } } }],
    ["slam-and-strike-kill-weak", { hero: { slam: { damage: 5 } } }],
  ])("%s holds, and fails under %j", async (id, tuning) => {
    expect(await check(id, played({}))).toMatchObject({ holds: true });
    expect(await check(id, played(tuning))).toMatchObject({ holds: false });
  });
});

test("a hero who cannot lose fails the claim that average wins at most 80%", async () => {
  const result = await check("average-on-normal", played({ hero: { hp: 1e6 } }));
  expect(result).toMatchObject({ mode: "level1", holds: false, measured: expect.stringContaining("100.0%") });
});

describe("judging samples", () => {
  test.each([
    [[0.1, 0.6, 0.8, 0.9], true],
    [[0.1, 0.6, 1, 1], true],
    [[0, 0, 0.3, 0.6], true],
    [[0.1, 0.6, 0.6, 0.9], false],
    [[0.1, 0.6, 0.605, 0.9], false],
    [[0.1, 0.6, 0.9, 0.8], false],
    [[0.1, 0.6, 1, 0.96], false],
  ])("rates of %j on one difficulty rise with persona: %s", async (rates, holds) => {
    const ratesOn = (difficulty) => (difficulty === "hard" ? rates : [0.2, 0.4, 0.6, 0.8]);
    const sampler = given((difficulty, bot) => ({ rate: ratesOn(difficulty)[PERSONAS.indexOf(bot)] }));
    expect((await check("wins-rise-with-persona", sampler)).holds).toBe(holds);
  });

  test("one persona for whom Hard is no harder fails the claim, and is named", async () => {
    const rateOf = (level, bot) => (bot === "skilled" ? [0.9, 0.6, 0.6] : [0.9, 0.6, 0.3])[DIFFICULTIES.indexOf(level)];
    const { holds, findings } = await check(
      "wins-fall-with-difficulty",
      given((...setup) => ({ rate: rateOf(...setup) })),
    );
    expect([holds, findings.filter((each) => !each.holds).map((each) => each.subject)]).toEqual([false, ["skilled"]]);
  });

  test.each([
    [0.7, true],
    [0.75, false],
    [0.25, false],
  ])("a party's rate of %f matches a solo hero's 0.5: %s", async (rate, holds) => {
    const sampler = given((_difficulty, _bot, party) => ({ rate: party === 4 ? rate : 0.5 }));
    expect((await check("party-matches-solo", sampler)).holds).toBe(holds);
  });

  test.each([
    ["masher", { rate: 0.5 }, true],
    ["masher", { rate: 0.8, seconds: 80 }, true],
    ["masher", { rate: 0.8, seconds: 70 }, false],
    ["masher", { rate: 0.795 }, false],
    ["no-anchor", { rate: 0.8, seconds: 63 }, true],
    ["no-anchor", { rate: 0.8 }, false],
  ])("%s with %j, against 0.8 in 60 s, does worse: %s", async (restriction, restricted, holds) => {
    const sampler = given((_difficulty, bot) => (bot.includes("+") ? restricted : { rate: 0.8 }));
    expect((await check(`${restriction}-does-worse`, sampler)).holds).toBe(holds);
  });

  test.each([
    ["personas-keep-order-at-any-tempo", "expert", { rate: 0.8 }, []],
    ["personas-keep-order-at-any-tempo", "expert", { rate: 0.6 }, ["150 BPM"]],
    ["skilled-wins-at-any-tempo", "skilled", { rate: 0.5 }, []],
    ["skilled-wins-at-any-tempo", "skilled", { rate: 0.45 }, ["150 BPM"]],
    ["grades-ignore-tempo", "novice", { rate: 0.8, perfect: 68 }, []],
    ["grades-ignore-tempo", "novice", { rate: 0.8, perfect: 66 }, ["novice"]],
  ])("%s, where %s has %j at 150 BPM, faults %j", async (id, persona, changed, faults) => {
    const sampler = given((_difficulty, bot, _party, bpm) =>
      bot === persona && bpm === 150 ? changed : { rate: 0.8 },
    );
    const { findings } = await check(id, sampler);
    expect(findings.filter(({ holds }) => !holds).map(({ subject }) => subject)).toEqual(faults);
  });

  test("a third strong minion in any setup fails its claim", async () => {
    const sampler = given((level, bot) => ({ rate: 1, mostStrong: level === "easy" && bot === "novice" ? 3 : 2 }));
    expect((await check("at-most-two-strong", sampler)).holds).toBe(false);
  });

  test("the quick form fails only what its interval rules out", async () => {
    const verdict = async (rate, criteria) =>
      (
        await check(
          "average-on-normal",
          given(() => ({ rate }), criteria),
        )
      ).holds;
    expect(await verdict(0.82, FULL_CRITERIA)).toBe(false);
    expect(await verdict(0.82, QUICK_CRITERIA)).toBe(true);
    expect(await verdict(0.9, QUICK_CRITERIA)).toBe(false);
  });
});
