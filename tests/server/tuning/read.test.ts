import { describe, expect, test } from "vitest";
import { TuningError } from "../../../server/tuning/check.ts";
import { loadTuning, MAX_TUNING_BYTES, parseTuning } from "../../../server/tuning/read.ts";
import { rulesFor } from "../../../server/tuning/tuning.ts";
import { scratchDir, scratchFile } from "../cli/anchor.ts";

const CLEAN = { hero: { hp: 400 }, enemies: { melee: { attack: 62.5 } } };
const YAML = "hero:\n  hp: 400\nenemies:\n  melee:\n    attack: 62.5\n";
const JSON_TEXT = JSON.stringify(CLEAN, undefined, 2);

const load = (content) => loadTuning(scratchFile("tuning.yaml", content));

describe("a file as people save it gives the same result as a clean one", () => {
  test.each(
    Object.entries({
      YAML,
      JSON: JSON_TEXT,
      "JSON on one line": JSON.stringify(CLEAN),
      "JSON indented with tabs": JSON.stringify(CLEAN, undefined, "\t"),
      "JSON with a trailing comma": JSON_TEXT.replace("400", "400,"),
      "Windows line ends": YAML.replaceAll("\n", "\r\n"),
      "old Mac line ends, after a comment": `# Mine\n${YAML}`.replaceAll("\n", "\r"),
      "no-break spaces": YAML.replaceAll(" ", "\u00a0"),
      "a byte-order mark on YAML": `\uFEFF${YAML}`,
      "a byte-order mark on JSON": `\uFEFF${JSON_TEXT}`,
      "UTF-16, as Windows PowerShell redirects": Buffer.from(`\uFEFF${YAML}`, "utf16le"),
      comments: `# 调整\n${YAML.replace("400", "400 # was 300")}`,
      "a comment in a legacy encoding": Buffer.from(`# 2 × café\n${YAML}`, "latin1"),
      "document markers": `---\n${YAML}...\n`,
      "other letter case": YAML.toUpperCase(),
      "quoted numbers": YAML.replace("400", '"400"').replace("62.5", "“62.5”"),
      "a decimal comma": YAML.replace("62.5", "62,5"),
      "full-width colons": YAML.replace(/: ?/g, "："),
      "full-width spaces": YAML.replace(/ {1,2}/g, "\u3000"),
      "full-width digits and stops": "hero。hp：４００\nenemies．melee．attack：６２．５",
      "no space after a colon": YAML.replaceAll(": ", ":"),
      "no space after a colon, in braces": "hero:{hp:400}\nenemies:{melee:{attack:62.5}}",
      "equals signs, as after --set": "hero.hp=400\nenemies.melee.attack = 62.5",
      "a name and a description": `Name: Brutal: part 2\ndescription: |\n  Less of:\n  everything\n${YAML}`,
      "a name in JSON": JSON.stringify({ name: "Brutal", ...CLEAN, description: "a:b" }),
      "dotted paths": "hero.hp: 4e2\nenemies:\n  melee.attack: 62.5",
    }),
  )("%s", async (_, content) => {
    expect(await load(content)).toEqual(CLEAN);
  });

  test.each(["", "\uFEFF", " \r\n", "# nothing yet\n", "---\n", "{}", "hero:\n  # hp: 400\n"])(
    "%j changes nothing",
    async (content) => {
      expect(rulesFor("level1", "normal", [await load(content)])).toEqual(rulesFor("level1", "normal", []));
    },
  );

  test("YAML aliases and merges", async () => {
    expect(await load("enemies:\n  melee: &both { hp: 9 }\n  ranged: { <<: *both, attack: 1 }")).toEqual({
      enemies: { melee: { hp: 9 }, ranged: { hp: 9, attack: 1 } },
    });
  });
});

test.each([
  ["hero:\n  hp: 1\n\tattack: 2", "t.yaml: line 3: not valid YAML or JSON: Tabs"],
  ['{"hero": {"hp": 1}', "t.yaml: line 1: not valid YAML or JSON"],
  ["hero: { hp: 1 }\nhero: { attack: 2 }", 't.yaml: line 2: the key "hero" is given twice'],
  ["hero: { hp: 1 }\n---\nhero: { hp: 2 }", "t.yaml: line 2: a tuning file holds only one document"],
  ['// Mine\n{"hero": {"hp": 1}}', "t.yaml: line 1: a comment must start with #"],
  ['{\n  /* Mine */\n  "hero": {"hp": 1}\n}', "t.yaml: line 2: a comment must start with #"],
  ['```json\n{"hero": {"hp": 1}}\n```', "t.yaml: line 1: remove the ``` lines round the tuning"],
  ["hero: *absent", "t.yaml: not valid YAML or JSON: Unresolved alias"],
  ["hero: &loop { gun: *loop }", 't.yaml: unknown key "hero.gun.gun"'],
])("%j is refused with its cause", (text, message) => {
  expect(() => parseTuning(text, "t.yaml")).toThrow(TuningError);
  expect(() => parseTuning(text, "t.yaml")).toThrow(message);
});

test("nesting too deep for the parser is refused like any other mistake", () => {
  expect(() => parseTuning("[".repeat(20_000) + "]".repeat(20_000), "t.yaml")).toThrow(TuningError);
  expect(() => parseTuning("- ".repeat(20_000) + "x\nhero:", "t.yaml")).toThrow(TuningError);
});

test("a file of 1 MB is read, and one a byte longer is refused", async () => {
  const padded = (bytes) => `${YAML}#`.padEnd(bytes, "x");

  expect(await load(padded(MAX_TUNING_BYTES))).toEqual(CLEAN);
  await expect(load(padded(MAX_TUNING_BYTES + 1))).rejects.toThrow("tuning.yaml: a tuning file may be 1 MB at most");
  expect(() => parseTuning(padded(MAX_TUNING_BYTES + 1), "t.yaml")).toThrow("1 MB at most");
});

test("a path that is not a file is refused by name", async () => {
  const dir = scratchDir();

  await expect(loadTuning(dir)).rejects.toThrow(`${dir}: illegal operation on a directory`);
  await expect(loadTuning(`${dir}/absent`)).rejects.toThrow(`${dir}/absent: no such file or directory`);
});
