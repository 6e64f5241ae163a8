import { expect, test } from "vitest";
import { formatTuning } from "../../../server/tuning/format.ts";
import { parseTuning } from "../../../server/tuning/read.ts";
import { rulesFor } from "../../../server/tuning/tuning.ts";

const SCOPED = parseTuning(
  `
modes:
  level1:
    difficulties: { hard: { hero: { hp: 4 } } }
    hero: { hp: 2 }
difficulties:
  easy: { hero: { hp: 3 } }
  hard: { hero: { hp: 3 } }
hero: { hp: 1 }
`,
  "scoped.yaml",
);

test.each([
  ["tutorial", "normal", 1],
  ["level1", "normal", 2],
  ["level1", "easy", 3],
  ["tutorial", "hard", 3],
  ["level1", "hard", 4],
])("within a file the narrower scope wins: %s on %s gets %i", (mode, difficulty, hp) => {
  expect(rulesFor(mode, difficulty, [SCOPED]).hero.hp).toBe(hp);
});

test("a tuning beats the mode and the difficulty, and leaves the rest of them in force", () => {
  const rules = rulesFor("level1", "easy", [{ anchor: { everyBeats: 12 }, enemies: { melee: { attack: 1 } } }]);
  const plain = rulesFor("level1", "easy", []);

  expect(rules).toEqual({
    ...plain,
    anchor: { ...plain.anchor, everyBeats: 12 },
    enemies: { ...plain.enemies, melee: { ...plain.enemies.melee, attack: 1 } },
  });
});

test("a later file wins, even over a narrower scope in an earlier one", () => {
  expect(rulesFor("level1", "hard", [SCOPED, { hero: { hp: 5 } }]).hero.hp).toBe(5);
});

test("a written tuning explains each value, and reads back the same", () => {
  const text = formatTuning(SCOPED, "First line\nsecond line");

  expect(text).toMatch(/^# First line\n# second line\n/);
  expect(text).toContain("hp: 4 # A hero's health [HP, 1 to 1000000000]");
  expect(parseTuning(text, "written.yaml")).toEqual(SCOPED);
});
