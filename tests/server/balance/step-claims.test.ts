import { expect, test } from "vitest";
import { MODES } from "../../../content/catalog.ts";
import { Sampler } from "../../../server/balance/claims/sampler.ts";
import { stepOf } from "../../../shared/protocol/names.ts";
import { usePool } from "./lab.ts";
import { check, evenly, faultsOf, madeUpSampler } from "./made-up-sampler.ts";

const pool = usePool(1);
const EVEN = [1, 0.9, 0.8, 0.65, 0.5, 0.35, 0.2, 0.1, 0];

const given = (describeSetup, mode = "level2") =>
  madeUpSampler({ mode, choice: { mode }, budget: 1600 }, (seed, difficulty, bot, options) => {
    const { rate = 1, seconds = 200 } = describeSetup(stepOf(difficulty), bot, options.mode ?? mode);
    return { won: evenly(seed) < rate, seconds: seconds + (seed % 5) };
  });

test.each([
  ["every-persona-has-a-step", EVEN, []],
  ["every-persona-has-a-step", [1, 1, 1, 1, 0.8, 0.2, 0, 0, 0], ["skilled"]],
  ["every-persona-has-a-step", [1, 1, 1, 1, 1, 1, 1, 0.9, 0.8], ["skilled"]],
  ["no-step-is-a-cliff", [1, 1, 1, 1, 1, 0.6, 0.2, 0, 0], []],
  ["no-step-is-a-cliff", [1, 1, 1, 1, 1, 0.45, 0.2, 0, 0], ["skilled"]],
  ["no-step-is-a-cliff", [1, 1, 1, 0.7, 0.4, 0.7, 0.3, 0, 0], ["skilled"]],
])("%s, where skilled wins %j, faults %j", async (id, rates, faults) => {
  const sampler = given((step, bot) => ({ rate: (bot === "skilled" ? rates : EVEN)[step - 1] }));
  expect(await faultsOf(id, sampler)).toEqual(faults);
});

test.each([
  [0, "holds"],
  [-0.2, "holds"],
  [0.12, "fails"],
])("a level whose step 6 is won %f more than in the level before is no easier: %s", async (gain, verdict) => {
  const sampler = given((step, _bot, mode) => ({
    rate: EVEN[step - 1] + (mode === "level2" && step === 6 ? gain : 0),
  }));
  expect((await check("later-levels-are-no-easier", sampler)).verdict).toBe(verdict);
});

test("each restriction of a level's idea must cost wins", async () => {
  const [harmless, ...others] = MODES.get("level2").level.idea;
  const rateOf = (bot) => ({ average: 0.6, [`average+${harmless}`]: 0.7 })[bot] ?? 0.3;
  const { findings } = await check(
    "ignoring-the-idea-does-worse",
    given((_step, bot) => ({ rate: rateOf(bot) })),
  );
  expect(findings.map(({ subject, holds }) => [subject, holds])).toEqual([
    [harmless, false],
    ...others.map((other) => [other, true]),
  ]);
});

test.each([
  [200, 130, []],
  [170, 130, ["average on normal"]],
  [310, 130, ["average on normal"]],
  [200, 110, ["expert on easy"]],
])("wins of %i s by average and %i s by expert fault %j", async (average, expert, faults) => {
  const sampler = given((_step, bot) => ({ rate: 0.6, seconds: { average, expert }[bot] }));
  expect(await faultsOf("wins-take-minutes", sampler)).toEqual(faults);
});

test.each([
  [120, "holds", "the shortest swing 500 ms"],
  [150, "holds", "400 ms"],
  [160, "fails", "bolt 375 ms"],
])("at %i BPM, the claim that Level 1's telegraphs are long enough %s", async (bpm, verdict, said) => {
  const sampler = new Sampler("level1", { overrides: { tempo: { bpm } }, tunings: [], seed: 1, budget: 2 }, pool);
  expect(await check("attacks-are-telegraphed", sampler)).toMatchObject({
    verdict,
    measured: expect.stringContaining(said),
  });
});
