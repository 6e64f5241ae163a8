import { expect, test } from "vitest";
import { checkTuning } from "../../../server/tuning/check.ts";
import { parseTuning } from "../../../server/tuning/read.ts";
import { pathsIn, ruleAt } from "../../../server/tuning/shape.ts";
import { rulesFor } from "../../../server/tuning/tuning.ts";
import { DIFFICULTIES, RUN_MODES } from "../../../shared/protocol/names.ts";
import { RULE_BOOK } from "../../../shared/rules/rules.ts";

const checking = (text) => () => parseTuning(text, "t.yaml");

test("an unknown key names the file, the path, the nearest key and what is allowed", () => {
  expect(checking("enemies: { mele: { attack: 1 } }")).toThrow(
    't.yaml: unknown key "enemies.mele". Did you mean "enemies.melee"? Allowed here: melee, ranged, boss',
  );
});

test.each([
  ["hero: { atack: 1 }", "hero.attack"],
  ["hero: { HP: 1 }", "hero.hp"],
  ["hero: { max_energy: 1 }", "hero.maxEnergy"],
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
  ["hero:\n  hp: 1,5", 'hero.hp is the text "1,5", but'],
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
  expect(() => checkTuning({ ["a\n".repeat(100_000)]: 1 }, "t.yaml")).toThrow(/^t\.yaml: unknown key .{1,300}$/);
});

test("every rule admits both ends of its range and nothing beyond", () => {
  const paths = pathsIn(RULE_BOOK).filter(ruleAt);

  expect(paths).toContain("enemies.ranged.attack");
  for (const path of paths) {
    const { min, max } = ruleAt(path);
    for (const value of [min, max]) expect(checkTuning({ [path]: value }, "t")).toHaveProperty(path, value);
    for (const value of [min - 1, max + 1]) expect(() => checkTuning({ [path]: value }, "t")).toThrow(path);
  }
});

test("the built-in rules of every mode and difficulty are themselves a valid tuning", () => {
  for (const mode of RUN_MODES)
    for (const difficulty of DIFFICULTIES) {
      const rules = rulesFor(mode, difficulty, []);
      expect(checkTuning(rules, "t")).toEqual(rules);
    }
});
