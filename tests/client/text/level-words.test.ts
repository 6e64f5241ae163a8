import { beforeEach, expect, test } from "vitest";
import { goalHint, goalLabel, modeName, runModeName } from "../../../client/text/content.ts";
import { runLevel } from "../../../client/text/level-words.ts";
import { resolveRules } from "../../../content/rules.ts";
import { parseLevel, textOfLevel } from "../../../server/levels/read.ts";
import { useLanguage } from "./use-language.ts";

const rules = resolveRules("level1", "normal");

beforeEach(async () => {
  runLevel.value = undefined;
  await useLanguage("zh");
});

test("a level file's words are in the player's language, else in English, else in any that it has", () => {
  const words = {
    fr: { name: "La cour", goals: { a: { label: "Un" }, b: { label: "Deux" } } },
    "zh-Hans": { name: "院子" },
    en: { name: "The Yard", "goals.a.label": "One" },
  };
  runLevel.value = { id: "my-level", words };

  expect([runModeName("my-level"), ...["a", "b", "c"].map((goal) => goalLabel("my-level", goal))]).toEqual([
    "院子",
    "One",
    "Deux",
    "",
  ]);
});

test("a level file renames only its own run, even with a built-in level's id", () => {
  runLevel.value = { id: "level1", words: { en: { name: "Mine", "menus.play": "Pay" } } };

  expect([runModeName("level1"), modeName("level1"), runModeName("survival")]).toEqual(["Mine", "第一关", "生存"]);
});

test("a level file's text can quote a rule and a button, and is otherwise plain text", () => {
  const why = "<b>$t(menus.play)</b> {{nothing}} {{hero.hp, nonsense}}";
  runLevel.value = { id: "my-level", words: { en: { goals: { a: { task: "[slam] for {{hero.slam.cost}}", why } } } } };

  expect(goalHint("my-level", "a", rules)).toEqual({
    title: "",
    task: ["", { button: "slam" }, ` for ${rules.hero.slam.cost}`],
    why: `<b>$t(menus.play)</b> {{nothing}} ${rules.hero.hp}`,
  });
});

test("words of the wrong shape are passed over", () => {
  runLevel.value = { id: "my-level", words: { en: "The Yard", "not a language": { name: { deep: "x" } } } };

  expect(runModeName("my-level")).toBe("my-level");
});

test("an exported level brings the same hints as the built-in one", () => {
  const level = { ...parseLevel(textOfLevel("tutorial"), "copy.yaml"), id: "copy" };
  const hintsOf = (mode) => level.stages.map(({ goal }) => goalHint(mode, goal, rules));
  const builtIn = hintsOf("tutorial");
  runLevel.value = level;

  expect(builtIn).not.toContain(undefined);
  expect(hintsOf("copy")).toEqual(builtIn);
});
