import { expect, test } from "vitest";
import { difficultyLine } from "../../../client/text/difficulty.ts";
import { suggestStep } from "../../../client/ui/results/suggest-step.ts";
import { OFFERED_MODES } from "../../../content/catalog.ts";
import { DIFFICULTIES } from "../../../shared/protocol/names.ts";
import { useLanguage } from "../text/use-language.ts";

test.each([
  ["a win suggests the next step", { difficulty: "easy", won: true, hpLost: 0.6 }, "3"],
  ["a win with hardly a scratch skips one", { difficulty: "3", won: true, hpLost: 0.1 }, "normal"],
  ["a loss suggests the step below", { difficulty: "normal", won: false, progress: 0.8 }, "4"],
  ["an early loss skips one", { difficulty: "hard", won: false, progress: 0.1 }, "6"],
  ["a skip stops at the top", { difficulty: "hard", won: true, hpLost: 0 }, "9"],
  ["a skip stops at the bottom", { difficulty: "easy", won: false, progress: 0 }, "1"],
  ["nothing is above step 9", { difficulty: "9", won: true }, undefined],
  ["nothing is below step 1", { difficulty: "1", won: false }, undefined],
])("%s", (_, run, suggested) => {
  expect(suggestStep({ hpLost: 1, progress: 1, ...run })).toBe(suggested);
});

test("a step's line gives what it changes from Normal in that mode", async () => {
  await useLanguage("en");

  expect(difficultyLine("level1", "easy")).toMatch(/^your HP 233% · enemy damage \d+–100% · enemy HP \d+–100%$/);
  expect(difficultyLine("expedition", "hard")).toBe(
    "enemy damage 218% · less healing · faster shots · shorter openings",
  );
  expect(difficultyLine("survival", "1")).toContain("fewer enemies");
  expect(difficultyLine("survival", "9")).toContain("more enemies");
  expect(difficultyLine("survival", "normal")).toBe("The fight as it was meant");
});

test.each(["en", "zh"])("in %s, no two steps of a mode have the same line", async (language) => {
  await useLanguage(language);

  for (const mode of OFFERED_MODES)
    expect(new Set(DIFFICULTIES.map((step) => difficultyLine(mode, step))).size, mode).toBe(DIFFICULTIES.length);
});
