import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { MODES } from "../../../content/catalog.ts";
import { loadLevel, parseLevel, textOfLevel } from "../../../server/levels/read.ts";
import { TuningError } from "../../../server/tuning/check.ts";
import { Random } from "../../../shared/random.ts";
import { ROOT, scratchDir } from "../cli/anchor.ts";
import { level } from "../sim/fight.ts";
import { levelWith, TEST_LEVEL } from "./levels.ts";

const LEVEL1 = textOfLevel("level1");
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split("\n").length;

test.each(MODES.all.filter((mode) => mode.level).map(({ id }) => id))(
  "the built-in %s is a sound level file, as it is written",
  (id) => {
    const { words, ...read } = parseLevel(textOfLevel(id), `content/levels/${id}.yaml`);

    expect(read).toEqual(MODES.get(id).level);
    expect(words?.en?.name).toBeTypeOf("string");
  },
);

test("the example in the manual is a sound level", () => {
  const [, example] = /```yaml\n([^]*?)```/.exec(readFileSync(join(ROOT, "docs/levels.md"), "utf8"));

  expect(parseLevel(example, "docs/levels.md").stages.length).toBeGreaterThan(1);
});

test.each([
  ["Windows line ends and a byte order mark", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["no-break spaces", (text) => text.replace(/^ +/gm, (spaces) => "\u00a0".repeat(spaces.length))],
  [
    "a full-width colon, and none of the space after one",
    (text) => text.replace("value: 2235", "value：2235").replace("view: side", "view:side"),
  ],
  ["a number in quotes", (text) => text.replace("value: 2235", 'value: "2235"').replace("count: 4", "count: '4'")],
  [
    "keys and words in another case",
    (text) =>
      text.replace("view: side", "View: Side").replace("do: wake", "Do: WAKE").replace("bossMusic", "boss_music"),
  ],
  ["a key with nothing under it", (text) => `${text}\nrules:\n`],
  ["JSON", (text) => JSON.stringify(parseLevel(text, "a.yaml"))],
])("a file with %s reads as the clean one", async (_, save) => {
  const file = join(scratchDir(), "level.yaml");
  writeFileSync(file, save(LEVEL1));

  expect(await loadLevel(file)).toEqual(parseLevel(LEVEL1, "clean.yaml"));
});

test.each([
  [
    "enemy: melee, x: firstMinion",
    "enemy: meele, x: firstMinion",
    'stages[1].actions[1].enemy is "meele", which is no enemy. Did you mean "melee"?',
  ],
  ["x: firstMinion }", "x: firstMinoin }", 'which is no name under numbers. Did you mean "firstMinion"?'],
  ["x: firstMinion }", "x: warningBeats }", "needs a number in px, and warningBeats is not one"],
  ["value: 2235", "value: 9999", "numbers.firstMinion.value is 9999, which is off the ground"],
  ["value: 2235", "value: -5", "is -5, but must be a number from 0 to 100000 (px)"],
  ["value: 2235", "value: 2,235", "is 2,235, which is ambiguous: write 2235"],
  ["value: 2235", "value: far", 'numbers.firstMinion.value is the text "far", but must be a number'],
  [
    "value: 1180",
    "value: 3000",
    "level1.heroSpawn (3000) must be less than level1.gate (2960), or the gate is behind the hero",
  ],
  ["bpm: 120", "bpm: 500", "tempo.bpm is 500, but must be 180 or less"],
  [
    "bpm: 120",
    "beats: [0, 500, 400]",
    "tempo.beats cannot be used: beat 3 (400) is not later than the one before (500)",
  ],
  ["beatsPerBar: 4", "beatsPerBar: 5", "tempo.beatsPerBar is 5, but must be one of: 3, 4"],
  ["view: side", "view: above", 'view is the text "above", but must be one of: side, top'],
  ["music: level1", "music: polka", 'music is "polka", which is no theme'],
  ["id: level1", "id: survival", 'id is "survival", which a mode or a group of rules has'],
  ["id: level1", "id: constructor", "id cannot be used: it is a reserved word"],
  [
    "warningBeats: warningBeats",
    "warningBeat: 2",
    'unknown key "warningBeat" in the file. Did you mean "warningBeats"?',
  ],
  ["do: wake", "do: rouse", 'stages[5].actions[1].do is the text "rouse", but must be one of: spawn,'],
  [
    "type: kills, count: 4",
    "type: kills, count: 5",
    "can never hold: it needs 5 kills, and 4 enemies are left to kill",
  ],
  ["type: kills, count: 4", "type: kills", "stages[3].until.count is missing, and must be a"],
  ["enemy: melee, x: firstMinion", "enemy: melee, asleep: true, x: firstMinion", "melee does not sleep"],
  ["goal: gate", "goal: firstMinion ", "is the goal of an earlier stage too"],
  ["hero: { hp: 700 }", "hero: { health: 700 }", 'under difficulties.easy, unknown key "hero.health"'],
  ["hero: { hp: 700 }", "hero: { hp: 0 }", "hero.hp is 0, but must be a number from 1"],
  ["entrance: { x: heroSpawn }", "entrance: { x: 1,180 }", "has 180 where a key should be"],
  ["setting: quay", "view: top", 'the key "view" is given twice'],
  ["setting: quay", "\tsetting: quay", "not valid YAML or JSON"],
])("changing %j to %j is refused with its line and cause", (before, after, cause) => {
  const read = () => parseLevel(LEVEL1.replace(before, after), "mine.yaml");

  expect(read).toThrow(TuningError);
  expect(read).toThrow(`mine.yaml: line ${lineOf(LEVEL1, before)}: `);
  expect(read).toThrow(cause);
});

test.each([
  ["", "line 1: the file is empty, but must be a group of keys"],
  ["hero: { hp: 1 }", 'line 1: unknown key "hero"'],
  ["#".repeat(1_000_001), "a level file may be 1 MB at most"],
  ["id: &a [*a]", "mine.yaml: "],
  ["[".repeat(100_000), "mine.yaml: "],
])("file %# that is no level at all is refused", (text, cause) => {
  expect(() => parseLevel(text, "mine.yaml")).toThrow(cause);
});

test("whatever one value of Level 1 is changed to, the file is refused with a line or else it plays", () => {
  const random = new Random(14, "level mutations");
  const pick = (list) => list[Math.floor(random.next() * list.length)];
  const values = [
    0,
    -1,
    1,
    3,
    2500,
    1e9,
    0.5,
    "",
    "gate",
    "boss",
    "hound",
    "__proto__",
    true,
    null,
    [],
    {},
    [[]],
    { a: 1 },
  ];
  const verdicts = { refused: 0, played: 0 };
  for (let trial = 0; trial < 250; trial++) {
    const data = structuredClone(MODES.get("level1").level);
    let owner = data;
    let key = pick(Object.keys(owner));
    while (owner[key] instanceof Object && random.chance(0.9))
      [owner, key] = [owner[key], pick(Object.keys(owner[key]))];
    owner[key] = pick(values);
    let mode;
    try {
      mode = parseLevel(stringify(data), "mine.yaml");
    } catch (error) {
      expect(error, error.stack).toBeInstanceOf(TuningError);
      expect(error.message).toMatch(/^mine\.yaml: line \d+: /);
      verdicts.refused++;
      continue;
    }
    const fight = level({ mode });
    fight.eachTick = () =>
      fight.world.enemies.forEach(
        (enemy) => fight.world.tick % 90 === 0 && enemy.state !== "dormant" && fight.kill(enemy),
      );
    fight.held = { moveX: 1 };
    fight.runTicks(1500);
    verdicts.played++;
  }

  expect(verdicts.refused).toBeGreaterThan(100);
  expect(verdicts.played).toBeGreaterThan(15);
});

const only = (stage) => ({ stages: [{ goal: "first", ...stage }] });
const wait = (goal) => ({ goal, until: { type: "beats", count: 1000 } });
const TARGET = { do: "spawnAhead", enemy: "melee", distance: 100, role: "target" };
const WALL = { left: 600, right: 650, top: 0, bottom: 700 };

test.each([
  [{ arena: { left: 5000, right: 6000 } }, "arena.left is 5000, which is off the ground"],
  [{ gate: { x: 995, drawThroughBeats: 2 } }, "leaves no room for a hero beyond the gate"],
  [{ terrain: { ...TEST_LEVEL.terrain, cover: [WALL] } }, "is cut off from the entrance by cover"],
  [only({ refillsAmmo: true, until: { type: "acts", act: "reload", count: 1 } }), "the gun never overheats"],
  [only({ actions: [TARGET], until: { type: "dodges", count: 1 } }), "there is no enemy that attacks"],
  [{ tempo: { bpm: 60 }, stages: [wait("a"), wait("b")] }, "a run ends after 30 minutes"],
  [
    {
      gate: { x: 900, drawThroughBeats: 2 },
      stages: [
        { ...TEST_LEVEL.stages[0], until: { type: "gate" } },
        { goal: "late", until: { type: "kills", count: 1 } },
      ],
    },
    "it needs 1 kills, and 0 enemies are left",
  ],
])("level %# that could never be won is refused", (changes, cause) => {
  expect(() => levelWith(changes)).toThrow(cause);
});
