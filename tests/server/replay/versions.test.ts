import { expect, onTestFinished, test } from "vitest";
import { RELEASED_BOARDS } from "../../../server/replay/released.ts";
import { currentRulesVersion, rulesVersionOf, SCORING_VERSIONS } from "../../../server/replay/versions.ts";
import { checkTuning } from "../../../server/tuning/check.ts";
import { MODES } from "../../../shared/protocol/names.ts";
import { resolveRules } from "../../../content/rules.ts";

const boards = (tuning = {}) => MODES.map((mode) => rulesVersionOf(mode, resolveRules(mode, "normal", [tuning])));
const movedFrom = (before, after) => MODES.filter((_, index) => before[index] !== after[index]);

test.each([
  ["enemies.warden.hp", ["expedition"]],
  ["enemies.boss.hp", ["level1"]],
  ["survival.roundGold", ["survival"]],
  ["abilities.lifesteal.price", ["survival", "expedition"]],
  ["hero.hp", MODES],
])("a change to %s opens new boards for %j alone", (path, modes) => {
  expect(movedFrom(boards(), boards(checkTuning({ [path]: 9000 }, "test")))).toEqual(modes);
});

test("a new scoring version opens new boards for its mode alone", () => {
  const before = boards();
  SCORING_VERSIONS.survival++;
  onTestFinished(() => void SCORING_VERSIONS.survival--);

  expect(movedFrom(before, boards())).toEqual(["survival"]);
});

test("the order of the rules' keys does not matter", () => {
  const rules = resolveRules("level1", "normal");

  expect(rulesVersionOf("level1", { hero: rules.hero, ...rules })).toBe(rulesVersionOf("level1", rules));
});

test("the released boards are still today's, but for Expedition's, where cover now stops a swing", () => {
  for (const { mode, difficulty, rulesVersion } of RELEASED_BOARDS)
    expect(currentRulesVersion(mode, difficulty) === rulesVersion, mode).toBe(mode !== "expedition");
});
