import { describe, expect, test } from "vitest";
import { Sampler } from "../../../server/balance/claims/sampler.ts";
import { NAMED_DIFFICULTIES, PERSONAS } from "../../../shared/protocol/names.ts";
import { Random } from "../../../shared/random.ts";
import { usePool } from "./lab.ts";
import { check, evenly, faultsOf, madeUpSampler } from "./made-up-sampler.ts";

const pool = usePool(1);

const played = (tuning, onProgress) =>
  new Sampler("level1", { tunings: [tuning], seed: 1, budget: 20 }, pool, onProgress);

const given = (describeSetup, budget = 1600) =>
  madeUpSampler({ mode: "level1", budget }, (seed, difficulty, bot, { party = 1, bpm = 120 }) => {
    const { rate, seconds = 60, mostStrong = 2, perfect = 70 } = describeSetup(difficulty, bot, party, bpm);
    return { won: evenly(seed) < rate, seconds, mostStrong, grades: { perfect, good: 100 - perfect, miss: 0 } };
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
    expect(await check(id, played(tuning))).toMatchObject({ verdict: "fails" });
  });
});

test("a hero who cannot lose fails the claim that average wins at most 80%", async () => {
  const result = await check("average-on-normal", played({ hero: { hp: 1e6 } }));
  expect(result).toMatchObject({ mode: "level1", verdict: "fails", measured: expect.stringContaining("100.0%") });
});

describe("judging samples", () => {
  test.each([
    [[0.1, 0.6, 0.8, 0.9], true],
    [[0.1, 0.6, 1, 1], true],
    [[0, 0, 0.3, 0.6], true],
    [[0.1, 0.6, 0.6, 0.9], false],
    [[0.1, 0.6, 0.601, 0.9], false],
    [[0.1, 0.6, 0.9, 0.8], false],
    [[0.1, 0.6, 1, 0.96], false],
  ])("rates of %j on one difficulty rise with persona: %s", async (rates, holds) => {
    const ratesOn = (difficulty) => (difficulty === "hard" ? rates : [0.2, 0.4, 0.6, 0.8]);
    const sampler = given((difficulty, bot) => ({ rate: ratesOn(difficulty)[PERSONAS.indexOf(bot)] }));
    expect((await check("wins-rise-with-persona", sampler)).holds).toBe(holds);
  });

  test("one persona for whom Hard is no harder fails the claim, and is named", async () => {
    const rateOf = (level, bot) =>
      (bot === "skilled" ? [0.9, 0.6, 0.6] : [0.9, 0.6, 0.3])[NAMED_DIFFICULTIES.indexOf(level)];
    const { holds, findings } = await check(
      "wins-fall-with-difficulty",
      given((...setup) => ({ rate: rateOf(...setup) })),
    );
    expect([holds, findings.filter((each) => !each.holds).map((each) => each.subject)]).toEqual([false, ["skilled"]]);
  });

  test.each([
    [0.65, "holds"],
    [0.7, "undecided"],
    [0.75, "fails"],
    [0.25, "fails"],
  ])("a party's rate of %f matches a solo hero's 0.5: %s", async (rate, verdict) => {
    const sampler = given((_difficulty, _bot, party) => ({ rate: party === 4 ? rate : 0.5 }));
    expect((await check("party-matches-solo", sampler)).verdict).toBe(verdict);
  });

  test.each([
    ["masher", { rate: 0.5 }, true],
    ["masher", { rate: 0.8, seconds: 80 }, true],
    ["masher", { rate: 0.8, seconds: 70 }, false],
    ["masher", { rate: 0.799 }, false],
    ["no-anchor", { rate: 0.8, seconds: 63 }, true],
    ["no-anchor", { rate: 0.8 }, false],
  ])("%s with %j, against 0.8 in 60 s, does worse: %s", async (restriction, restricted, holds) => {
    const sampler = given((_difficulty, bot) => (bot.includes("+") ? restricted : { rate: 0.8 }));
    expect((await check(`${restriction}-does-worse`, sampler)).holds).toBe(holds);
  });

  test.each([
    ["personas-keep-order-at-any-tempo", "expert", { rate: 0.8 }, []],
    ["personas-keep-order-at-any-tempo", "expert", { rate: 0.6 }, ["150 BPM"]],
    ["skilled-wins-at-any-tempo", "skilled", { rate: 0.56 }, []],
    ["skilled-wins-at-any-tempo", "skilled", { rate: 0.45 }, ["150 BPM"]],
    ["grades-ignore-tempo", "novice", { rate: 0.8, perfect: 68 }, []],
    ["grades-ignore-tempo", "novice", { rate: 0.8, perfect: 66 }, ["novice"]],
  ])("%s, where %s has %j at 150 BPM, faults %j", async (id, persona, changed, faults) => {
    const sampler = given((_difficulty, bot, _party, bpm) =>
      bot === persona && bpm === 150 ? changed : { rate: 0.8 },
    );
    expect(await faultsOf(id, sampler)).toEqual(faults);
  });

  test("a third strong minion in any setup fails its claim", async () => {
    const sampler = given((level, bot) => ({ rate: 1, mostStrong: level === "easy" && bot === "novice" ? 3 : 2 }));
    expect((await check("at-most-two-strong", sampler)).holds).toBe(false);
  });
});

describe("the sequential test", () => {
  const averageWins = (rate, budget) =>
    check(
      "average-on-normal",
      given(() => ({ rate }), budget),
    );

  test("too few runs leave a claim undecided, on either side of its limit", async () => {
    for (const rate of [0.75, 0.85]) {
      expect(await averageWins(rate, 40)).toMatchObject({ verdict: "undecided", holds: false, runs: 40 });
    }
  });

  test("it stops early on a clear case, and plays on for a close one", async () => {
    expect(await averageWins(0.6)).toMatchObject({ verdict: "holds", holds: true, runs: 50 });
    expect(await averageWins(0.76)).toMatchObject({ verdict: "holds", runs: 800 });
    expect(await averageWins(0.84)).toMatchObject({ verdict: "fails", holds: false, runs: 800 });
  });

  test("at the very limit, each verdict is given at most 5% of the time", async () => {
    const [random, trials] = [new Random(1, "verdicts"), 1000];
    const counts = { holds: 0, fails: 0, undecided: 0 };
    for (let trial = 0; trial < trials; trial++) {
      const runs = [];
      const runOf = (seed) => (runs[seed] ??= { won: random.chance(0.8) });
      counts[(await check("average-on-normal", madeUpSampler({ mode: "level1", budget: 800 }, runOf))).verdict]++;
    }
    expect(counts.holds).toBeGreaterThan(0);
    expect(counts.fails).toBeGreaterThan(0);
    expect(Math.max(counts.holds, counts.fails) / trials).toBeLessThan(0.05);
  });

  test("a check that is stopped stands as it did at its last look", async () => {
    let stop;
    const stopped = new Promise((resolve) => (stop = resolve));
    const { sample, ...fields } = given(() => ({ rate: 0.8 }));
    const sampleOrStop = (...asked) => (asked[2] > 100 ? new Promise(stop) : sample(...asked));

    const result = await check("average-on-normal", { ...fields, sample: sampleOrStop }, stopped);

    expect(result).toMatchObject({ verdict: "undecided", runs: 100 });
  });

  test("a run is played once, whichever seeds are asked for", async () => {
    let done = 0;
    const sampler = played({}, (progress) => (done = progress.done));

    const odd = await sampler.sample("easy", "expert", 3, { where: (seed) => seed % 2 === 1 });
    const every = await sampler.sample("easy", "expert", 6);

    expect(every.map(({ seed }) => seed)).toEqual([1, 2, 3, 4, 5, 6]);
    expect([odd, done]).toEqual([every.filter(({ seed }) => seed % 2 === 1), 6]);
  });
});
