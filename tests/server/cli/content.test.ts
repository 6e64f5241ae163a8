import { join } from "node:path";
import { expect, test } from "vitest";
import { ABILITIES, ENEMIES } from "../../../content/catalog.ts";
import { anchor, refusal, scratchDir, scratchFile } from "./anchor.ts";

const printed = async (...args) => (await anchor(args)).stdout;
const json = async (...args) => JSON.parse(await printed(...args, "--json"));

/** A built-in level's file, after some edits. */
async function exported(id, edits = {}) {
  const text = await printed("content", "export", id);
  return scratchFile(
    "level.yaml",
    Object.entries(edits).reduce((edited, edit) => edited.replace(...edit), text),
  );
}

const RENAMED = { "id: level1": "id: harbour" };
const firstMinionIn = (trace) => JSON.parse(/^.*"kind":"melee".*$/m.exec(trace)[0]);

test("content list names what is built in", async () => {
  const [list, table] = await Promise.all([json("content", "list"), printed("content", "list")]);
  const idsOf = (name) => list[name].map(({ id }) => id);

  expect(list.levels).toEqual(
    expect.arrayContaining(["level1", "tutorial"].map((id) => expect.objectContaining({ id, bpm: 120 }))),
  );
  expect(["chapters", "heroes", "weapons"].map((name) => idsOf(name)[0])).toEqual([1, "wanderer", "burst"]);
  expect([idsOf("enemies"), idsOf("abilities")]).toEqual([ENEMIES.ids, ABILITIES.ids]);
  expect(table).toMatch(/^levels +bpm.*\n {2}level1 +120 /);
});

test.each([
  ["level1", "--seed 1"],
  ["level1", "--difficulty hard --party 3 --latency 150 --bot skilled --seed 9"],
  ["tutorial", "--seed 2"],
])("an exported %s gives the very same trace as the built-in one, with %s", async (id, flags) => {
  const sim = (...choice) => printed("sim", "--events", ...choice, ...flags.split(" "));
  const [builtIn, fromFile] = await Promise.all([sim("--mode", id), sim("--level", await exported(id))]);

  expect(builtIn).toContain('"type":"end"');
  expect(fromFile).toBe(builtIn);
});

test("editing an exported Level 1's 2235 moves the first minion", async () => {
  const level = await exported("level1", { 2235: "2000" });

  expect(firstMinionIn(await printed("sim", "--events", "--level", level))).toMatchObject({ t: 0, x: 2000 });
});

test("a level file's named numbers are tuned under its own id, by a file, --set and --sweep", async () => {
  const level = ["--level", await exported("level1", RENAMED)];
  const tuning = ["--tuning", scratchFile("near.yaml", "modes: { harbour: { harbour: { firstMinion: 1900 } } }")];
  const [byFile, bySet, rules, { cells }] = await Promise.all([
    printed("sim", "--events", ...level, ...tuning),
    printed("sim", "--events", "--set", "harbour.firstMinion=1800", ...level),
    json("rules", ...level, ...tuning),
    json("balance", "--sweep", "harbour.firstMinion=1500..2500", "--steps", "2", "--runs", "1", ...level),
  ]);

  expect([firstMinionIn(byFile).x, firstMinionIn(bySet).x, rules.harbour.firstMinion]).toEqual([1900, 1800, 1900]);
  expect(cells).toMatchObject([{ mode: "harbour", level: level[1], sweep: { value: 2235 } }]);
  expect(cells[0].sweep.points.map((point) => point.tuning["harbour.firstMinion"])).toEqual([1500, 2500]);
});

test("tune writes a file that plays what it confirmed, for a level file at another tempo", async () => {
  const out = join(scratchDir(), "tuned.yaml");
  const played = ["--level", await exported("level1", RENAMED), "--bpm", "150", "--runs", "10"];
  const search = "--vary hero.hp=100..900 --set harbour.firstMinion=1500 --win-rate 100% --tolerance 25%".split(" ");
  const { reached, winRate, firstSeed, bpm } = await json("tune", ...played, ...search, "--out", out);
  const { cells } = await json("balance", ...played, "--tuning", out, "--seed", String(firstSeed));

  expect([reached, bpm]).toEqual([true, 150]);
  expect(cells).toMatchObject([{ winRate, tuning: { "harbour.firstMinion": 1500 } }]);
});

test("a claim about every mode can be checked on a level file", async () => {
  const level = await exported("level1", RENAMED);
  const { claims } = await json("claims", "--level", level, "--only", "novice-on-easy", "--runs", "4");

  expect(claims).toMatchObject([{ id: "novice-on-easy", mode: "harbour", holds: true }]);
});

test("a bad level file is refused with its line and its cause", async () => {
  const level = await exported("level1", { "enemy: ranged": "enemy: rangd" });

  expect(await refusal(["sim", "--level", level])).toMatch(/level\.yaml: line \d+: .*"rangd".*Did you mean "ranged"/);
});

test.each([
  ["content export level9", 'no built-in level is named "level9". Choose from: level1'],
  ["content export survival", "survival is a mode with no level file"],
  ["sim --level level.yaml --mode level1", "'--level <file>' cannot be used with option '--mode <mode>'"],
  ["balance --level absent.yaml", "absent.yaml: no such file or directory"],
])("%s is refused, naming its cause", async (words, cause) => {
  expect(await refusal(words.split(" "))).toContain(cause);
});
