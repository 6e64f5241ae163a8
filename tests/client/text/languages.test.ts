import { expect, test } from "vitest";
import { preferredLanguage } from "../../../client/text/bilingual.ts";
import { goals } from "../../../client/text/goals.ts";
import { GOALS } from "../../../shared/protocol/names.ts";
import { resolveRules } from "../../../shared/rules/resolve.ts";

test.each([
  [["zh-CN", "en"], "zh"],
  [["en-GB", "zh-CN"], "en"],
  [["fr", "ZH-Hans"], "zh"],
  [["fr", "zha"], "en"],
  [[], "en"],
])("a browser that asks for %j gets %s", (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});

test.each(GOALS)("the advice for %s names the same buttons in both languages", (goal) => {
  const buttons = (language: "en" | "zh") =>
    goals[language].advice(resolveRules("tutorial", "easy"))[goal].task.filter((part) => typeof part !== "string");

  expect(buttons("zh")).toEqual(buttons("en"));
});
