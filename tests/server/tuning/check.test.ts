import { expect, test } from "vitest";
import { MODES } from "../../../content/catalog.ts";
import { RULE_BOOK } from "../../../content/rules.ts";
import { checkTuning } from "../../../server/tuning/check.ts";
import { parseTuning } from "../../../server/tuning/read.ts";
import { pathsIn, plainWord, ruleAt } from "../../../server/tuning/shape.ts";
import { rulesFor } from "../../../server/tuning/tuning.ts";
import { DIFFICULTIES } from "../../../shared/protocol/names.ts";

const checking = (text) => () => parseTuning(text, "t.yaml");

test("an unknown key names the file, the path, the nearest key and what is allowed", () => {
  expect(checking("enemies: { mele: { attack: 1 } }")).toThrow(
    't.yaml: unknown key "enemies.mele". Did you mean "enemies.melee"? Allowed here: melee, ranged, boss',
  );
});

test.each([
  ["hero: { atack: 1 }", "hero.attack"],
  ["boss: { hp: 1 }", "enemies.boss"],
  ["hero: { magazine: 1 }", "hero.gun.magazine"],
  ["hard: { hero: { hp: 1 } }", "difficulties.hard"],
  ["difficulty: { hard: {} }", "difficulties"],
  ["modes: { level1: { difficulties: { hrad: {} } } }", "modes.level1.difficulties.hard"],
])("for %j the nearest key is %s", (text, nearest) => {
  expect(checking(text)).toThrow(`Did you mean "${nearest}"?`);
});

test.each([
  ["hero: { hp: 0 }", "hero.hp is 0, but must be a number from 1 to 1000000000 (HP)"],
  ["hero: { hp: .nan }", "hero.hp is NaN, but"],
  ["hero: { hp: .inf }", "hero.hp is Infinity, but"],
  ["hero: { hp: lots }", 'hero.hp is the text "lots", but'],
  ['hero.hp: "0"', "hero.hp is 0, but"],
  ["hero.hp: 1,2,3", 'hero.hp is the text "1,2,3", but'],
  ["hero.hp: 400 HP", 'hero.hp is the text "400 HP", but'],
  ["enemies.boss.hp: 7.500", "enemies.boss.hp is 7.500, which is ambiguous: write 7500 with no separator, or 7.5"],
  ["enemies.boss.hp: 7,500", "enemies.boss.hp is 7,500, which is ambiguous"],
  ['{"enemies": {"boss": {"hp": 7.525}}}', "enemies.boss.hp is 7.525, which is ambiguous"],
  ["survival.roundGold: 1.234", "survival.roundGold is 1.234, which is ambiguous"],
  ["enemies.boss: { hp: 7,500 }", "500 stands where a key should. Between { and }, a comma ends a number"],
  ["hero.hp: 1\nHero.HP: 2", "hero.hp is given twice"],
  [
    "modes.level1.difficulties.hard.hero.hp: 1\ndifficulties.hard.modes.level1.hero.hp: 2",
    "modes.level1.difficulties.hard.hero.hp is given twice",
  ],
  ["hero: { hp: true }", "hero.hp is true, but"],
  ["hero: { hp: }", "hero.hp is empty, but"],
  ["hero: { hp: [1] }", "hero.hp is a list, but"],
  ["hero: { hp: { max: 1 } }", "hero.hp is a group of keys, but"],
  ["anchor: { everyBeats: 2.5 }", "anchor.everyBeats is 2.5, but must be a whole number from 2 to 256 (beats)"],
  ["difficulties: { easy: { hero: { hp: -1 } } }", "difficulties.easy.hero.hp is -1, but"],
  ["enemies: 5", "enemies is 5, but must hold keys among: melee, ranged, boss"],
  ["- hero", "the top level is a list, but must hold keys among: beat,"],
  ["hero.hp: 1\nhero: { hp: 2 }", "hero.hp is given twice"],
])("%j is refused with its path and what is allowed", (text, message) => {
  expect(checking(text)).toThrow(`t.yaml: ${message}`);
});

test.each(["__proto__", "constructor", "toString"])("%s is a key like any other", (key) => {
  expect(checking(`${key}: { hp: 1 }`)).toThrow(`unknown key "${key}"`);
  expect(ruleAt(`hero.${key}`)).toBeUndefined();
});

test("a long or many-lined key is quoted short, on one line", () => {
  expect(() => checkTuning({ ["a\n".repeat(100_000)]: 1 }, "t.yaml")).toThrow(/^t\.yaml: unknown key ".{1,70}"\. .+$/);
});

test("every rule admits both ends of its range and nothing beyond", () => {
  const paths = pathsIn(RULE_BOOK).filter((path) => ruleAt(path));

  expect(paths).toContain("enemies.ranged.attack");
  for (const path of paths) {
    const { min, max } = ruleAt(path);
    for (const value of [min, max]) expect(checkTuning({ [path]: value }, "t")).toHaveProperty(path, value);
    for (const value of [min - 1, max + 1]) expect(() => checkTuning({ [path]: value }, "t")).toThrow(path);
  }
});

test("the built-in rules of every mode and difficulty are themselves a valid tuning", () => {
  for (const mode of MODES.ids)
    for (const difficulty of DIFFICULTIES) {
      const rules = rulesFor(mode, difficulty, []);
      expect(checkTuning(rules, "t")).toEqual(rules);
    }
});

test("no two paths differ only in letter case or separators", () => {
  expect(new Set(pathsIn(RULE_BOOK).map(plainWord)).size).toBe(pathsIn(RULE_BOOK).length);
});

test.each([
  ["hero.gun.damage: 0.125", 0.125],
  ["hero.slam.damage: 1.500", 1.5],
  ["growth.perUpgrade.regeneration: 1.125", 1.125],
  ["hero.attack: 112.345", 112.345],
  ["enemies.boss.hp: 7.5000", 7.5],
  ["enemies.boss.hp: 7 500", 7500],
  ["enemies.boss.hp: 1.000.000", 1e6],
  ["enemies.boss.hp: 1,000,000", 1e6],
  ["enemies.boss.hp: 11_000", 11_000],
])("%j has one reading, which is %d", (text, value) => {
  expect(parseTuning(text, "t.yaml")).toHaveProperty(text.split(":")[0], value);
});

test("the two scopes read alike in either order", () => {
  expect(checkTuning({ "difficulties.hard.modes.level1.hero.hp": 400 }, "t")).toEqual({
    modes: { level1: { difficulties: { hard: { hero: { hp: 400 } } } } },
    difficulties: { hard: {} },
  });
});
