import { expect, test } from "vitest";
import { HEROES, WEAPONS } from "../../content/catalog.ts";
import { OPTION_VALUES } from "../../content/mode-options.ts";
import { keyOfPickable, UNLOCKS, unlocksEarned } from "../../content/unlocks.ts";
import { MEDALS, NO_PROGRESS, withAward } from "../../shared/campaign/progress.ts";

const earnedBy = (...awards) =>
  unlocksEarned(
    awards.reduce((sum, [mode, stage, medals = []]) => withAward(sum, mode, "easy", { stage, medals }), NO_PROGRESS),
  ).map(keyOfPickable);

test("every unlock names a choice that exists, and none names a default", () => {
  const idsOf = (type) => ({ hero: HEROES.ids, weapon: WEAPONS.ids })[type] ?? OPTION_VALUES.get(type);

  expect(UNLOCKS.filter(({ type, id }) => idsOf(type).indexOf(id) < 1)).toEqual([]);
});

test("a level opens something only by being won", () => {
  expect(earnedBy(["level1", 99])).toEqual([]);
  expect(earnedBy(["level1", 99, ["win"]])).toEqual(["hero.keeper", "weapon.harpoon"]);
});

test("rounds count within one run, and medals over the whole campaign", () => {
  expect(earnedBy(["survival", 2], ["survival", 2])).toEqual([]);
  expect(earnedBy(["survival", 3])).toEqual(["weapon.scattergun"]);
  expect(earnedBy(["level1", 0, MEDALS], ["level2", 0, ["win"]], ["survival", 0, ["win"]])).not.toContain(
    "hero.dancer",
  );
  expect(earnedBy(["level1", 0, MEDALS], ["level2", 0, ["win", "rank"]])).toContain("hero.dancer");
});
