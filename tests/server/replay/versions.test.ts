import { expect, onTestFinished, test } from "vitest";
import { MODES } from "../../../content/catalog.ts";
import { resolveRules } from "../../../content/rules.ts";
import { RELEASED_BOARDS } from "../../../server/replay/released.ts";
import { currentRulesVersion, isCustomRun, rulesVersionOf, SCORING_VERSIONS } from "../../../server/replay/versions.ts";
import { checkTuning } from "../../../server/tuning/check.ts";

const RELEASED_MODES = ["level1", "survival", "expedition"];

function specOf(mode, tunings = []) {
  const { level, tempo } = MODES.get(mode);
  return { mode, level, tempo, rules: resolveRules(mode, "normal", tunings) };
}

const boards = (tuning = {}) => RELEASED_MODES.map((mode) => rulesVersionOf(specOf(mode, [tuning])));
const movedFrom = (before, after) => RELEASED_MODES.filter((_, index) => before[index] !== after[index]);

test.each([
  ["enemies.warden.hp", ["expedition"]],
  ["enemies.boss.hp", ["level1"]],
  ["survival.roundGold", ["survival"]],
  ["abilities.lifesteal.price", ["survival", "expedition"]],
  ["hero.hp", RELEASED_MODES],
])("a change to %s opens new boards for %j alone", (path, modes) => {
  expect(movedFrom(boards(), boards(checkTuning({ [path]: 9000 }, "test")))).toEqual(modes);
});

test("a new scoring version opens new boards for its mode alone", () => {
  const before = boards();
  SCORING_VERSIONS.survival++;
  onTestFinished(() => void SCORING_VERSIONS.survival--);

  expect(movedFrom(before, boards())).toEqual(["survival"]);
});

test.each(RELEASED_MODES)(
  "the rules of an enemy, attack, hero, weapon or level that %s does not use open no boards",
  (mode) => {
    const spec = specOf(mode);
    const more = (group) => ({ [group]: { ...spec.rules[group], newcomer: { hp: 1 } } });
    const rules = Object.assign(
      { ...spec.rules, level2: { gate: 1 } },
      ...["enemies", "attacks", "heroes", "weapons"].map(more),
    );

    expect(rulesVersionOf({ ...spec, rules })).toBe(currentRulesVersion(mode, "normal"));
  },
);

test("a change to a built-in level's stages opens new boards, and one to its music or its hints does not", () => {
  const spec = specOf("level1");
  const boardWith = (change) => rulesVersionOf({ ...spec, level: { ...spec.level, ...change } });
  const hinted = spec.level.stages.map((stage) => ({ ...stage, bestPhase: "future" }));

  expect(boardWith({ stages: spec.level.stages.slice(1) })).not.toBe(boardWith({}));
  expect(boardWith({ music: "calm", stages: hinted })).toBe(boardWith({}));
});

test("a run is custom for a change to a hero's or a weapon's rules, but not for choosing one", () => {
  const spec = specOf("level1");
  const tunedIn = (group) => ({
    ...spec,
    rules: { ...spec.rules, [group]: { ...spec.rules[group], other: { x: 1 } } },
  });

  expect(isCustomRun({ ...spec, loadouts: { 1: { hero: "other", weapon: "other" } } }, "normal")).toBe(false);
  expect(["heroes", "weapons"].map((group) => isCustomRun(tunedIn(group), "normal"))).toEqual([true, true]);
});

test("the order of the rules' keys does not matter, and nor does a copy through JSON", () => {
  const spec = specOf("level1");

  expect(rulesVersionOf({ ...spec, rules: { hero: spec.rules.hero, ...spec.rules } })).toBe(rulesVersionOf(spec));
  expect(isCustomRun(JSON.parse(JSON.stringify(spec)), "normal")).toBe(false);
});

test("the released boards are closed, because the rules of every mode have changed since", () => {
  for (const { mode, difficulty, rulesVersion } of RELEASED_BOARDS)
    expect(currentRulesVersion(mode, difficulty), mode).not.toBe(rulesVersion);
});
