import { expect, test } from "vitest";
import { RULE_BOOK } from "../../../content/rules.ts";
import { DIFFICULTIES, difficultyOf } from "../../../shared/protocol/names.ts";
import { flattenRules } from "../../../shared/rules/flatten.ts";
import { overlayOfStep } from "../../../shared/rules/ladder.ts";

const onEachStep = (path, ladder, overlays = []) =>
  DIFFICULTIES.map((step) => flattenRules(overlayOfStep(RULE_BOOK, overlays, ladder, step))[path]);

test("a step is known by its number, and three by their names too", () => {
  expect([1, "2", "easy", 5, "7", "hard"].map(difficultyOf)).toEqual(["1", "easy", "easy", "normal", "7", "hard"]);
  for (const bad of [0, 10, "02", 2.5, "", "Easy", null, [2]]) expect(difficultyOf(bad)).toBeUndefined();
});

test("HP and damage change by equal ratios between the steps that are given, and whole numbers stay whole", () => {
  const ladder = { easy: { hero: { hp: 2400 } }, hard: { hero: { hp: 150 }, threat: { damage: 2 } } };

  expect(onEachStep("hero.hp", ladder)).toEqual([2400, 2400, 1200, 600, 300, 238, 189, 150, 150]);
  expect(onEachStep("threat.damage", ladder)).toEqual([0.65, 1, 1, 1, 1, 1.26, 1.59, 2, 2.5]);
});

test("times and counts change by equal differences", () => {
  const ladder = { easy: { hero: { hitstunMs: 90, dash: { cooldownBeats: 1 } } } };

  expect(onEachStep("hero.hitstunMs", ladder).slice(1, 5)).toEqual([90, 120, 150, 180]);
  expect(onEachStep("hero.dash.cooldownBeats", ladder).slice(1, 5)).toEqual([1, 1, 2, 2]);
});

test("a step that is given moves its neighbours, but never Easy, Normal or Hard", () => {
  const ladder = { 1: { hero: { hp: 900 } }, 3: { hero: { hp: 1200 } } };

  expect(onEachStep("hero.hp", ladder)).toEqual([900, 300, 1200, 600, 300, 300, 300, 300, 300]);
});

test("a mode with no steps of its own gets nine that differ in damage, timing and recovery, from its own rules", () => {
  const overlays = [{ threat: { damage: 2 }, hero: { hitGraceMs: 0 } }];

  expect(onEachStep("threat.damage", {}, overlays)).toEqual([0.585, 0.9, 1.17, 1.53, 2, 2.6, 3.38, 4.4, 5.5]);
  expect(onEachStep("beat.goodMs", {}, overlays)).toEqual([140, 127, 121, 116, 110, 110, 110, 110, 110]);
  expect(onEachStep("beat.perfectMs", {}, overlays)).toEqual([50, 50, 50, 50, 50, 47, 43, 40, 36]);
  expect(onEachStep("hero.hitGraceMs", {}, overlays)).toEqual([500, 300, 200, 100, 0, 0, 0, 0, 0]);
});

test("no step takes a rule past its limits", () => {
  expect(Math.max(...onEachStep("beat.goodMs", {}, [{ beat: { goodMs: 240 } }]))).toBe(240);
});
