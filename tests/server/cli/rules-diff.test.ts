import { expect, test } from "vitest";
import { MODES } from "../../../content/catalog.ts";
import { playedRules } from "../../../content/played-rules.ts";
import { loadTuning, parseTuning } from "../../../server/tuning/read.ts";
import { rulesFor } from "../../../server/tuning/tuning.ts";
import { DIFFICULTIES } from "../../../shared/protocol/names.ts";
import { scratchFile } from "./anchor.ts";
import { printedBy, runInProcess } from "./program.ts";

const diff = (...args) => printedBy(["rules", "--diff", ...args]);
const played = (difficulty, tunings) => MODES.ids.map((mode) => playedRules(mode, rulesFor(mode, difficulty, tunings)));

test("the difference between two difficulties turns the first into the second", async () => {
  const text = await diff("easy", "hard");

  expect(played("easy", [parseTuning(text, "diff")])).toEqual(played("hard", []));
  expect(text).not.toContain("hitstunMs");
});

test("the difference between two files turns the first into the second, in every mode and difficulty", async () => {
  const from = scratchFile("a.yaml", "hero: { attack: 70, speed: 200 }\ndifficulties.easy.hero.hp: 9");
  const to = scratchFile(
    "b.yaml",
    "hero: { speed: 200, hp: *2 }\nenemies.melee.attack: *0.5\nmodes.survival.beat.goodMs: 99",
  );
  const [text, before, after] = [await diff(from, to), await loadTuning(from), await loadTuning(to)];

  for (const difficulty of DIFFICULTIES)
    expect(played(difficulty, [before, parseTuning(text, "diff")])).toEqual(played(difficulty, [after]));
  expect(text).toMatch(/^hero:\n {2}attack: \d+ # Was 70\. /m);
  expect(text).not.toContain("speed:");
});

test("one file is compared with the rules in force, where --mode and --difficulty say", async () => {
  const file = scratchFile("b.yaml", "hero.hp: *2\nsurvival.rounds: 3");
  const flags = "--set hero.hp=50 --mode level1 --difficulty hard --json".split(" ");

  expect(JSON.parse(await diff(file, ...flags))).toEqual({
    from: null,
    to: file,
    differences: [{ path: "hero.hp", mode: "level1", difficulty: "hard", from: 50, to: 100 }],
  });
});

test("one difficulty is compared with --difficulty", async () => {
  expect(await diff("hard", "--difficulty", "easy")).toBe(await diff("easy", "--diff", "hard"));
  expect(await diff("normal")).toContain("No rule changes from normal to normal");
});

test.each([
  ["easy normal hard", "compares two things"],
  ["easy hard --difficulty normal", "--difficulty does nothing"],
  ["easy hardd", "hardd: no such file or directory. Give a tuning file, or a difficulty: 1 to 9"],
])("--diff %s is refused", async (args, cause) => {
  await expect(runInProcess(["rules", "--diff", ...args.split(" ")])).rejects.toThrow(cause);
});
