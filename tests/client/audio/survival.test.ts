import { expect, test } from "vitest";
import { AT_120_BPM, frameOf, inRound, LATE_ROUND, playedRun, stillWorld } from "../../../bench/audio/scenes.ts";
import { CUES_PER_BEAT } from "../../../client/audio/cues/cue-limiter.ts";
import { MAX_CUE_VOICES } from "../../../client/audio/cues/cue-player.ts";
import { GOLD_CUE, SHOP_CUES } from "../../../client/audio/cues/growth-cues.ts";
import { HIT_CUES } from "../../../client/audio/cues/combat-cues.ts";
import { CueCollector } from "../../../client/audio/cues/cue-collector.ts";
import { WORLD_CUES } from "../../../client/audio/cues/world-cues.ts";
import { pitchesOf } from "../../../client/audio/score/notation.ts";
import { MENU_MUSIC } from "../../../client/audio/menu-music.ts";
import { ABILITIES } from "../../../content/catalog.ts";
import { abilities, enemies, modes, music } from "../../../generated/sounds.ts";
import { LONG_AGO } from "../../../shared/time/ticks.ts";
import { ABILITY_GROUPS } from "../../../shared/protocol/growth.ts";
import { NoteLog } from "./note-log.ts";

const ARENA = stillWorld("survival", "past", 0);
const [HERO] = ARENA.heroes;
const TICK = 600;

const frame = (events = [], view = {}, ms = 10_000) =>
  frameOf(
    { ...ARENA, tick: TICK, ...view },
    ms,
    events.map((event) => ({ t: ms, ...event })),
  );
const cuesOf = (heard) => heard.map(({ cue }) => cue);
const collect = (events, view) => cuesOf(new CueCollector(frame()).collect(frame(events, view)));
const chaser = (act, away, index, size = 1) => ({
  ...{ id: 10 + index, kind: "chaser", born: "past", size, x: HERO.x, y: HERO.y + away },
  ...{ act, actTick: TICK, lastMove: "claw", lastMoveTick: LONG_AGO },
});
const melodyOf = (notes) => notes.filter(({ instrument }) => instrument === "flute").map(({ pitch }) => pitch);

test("the music moves on every three rounds, and the last round of any run has the climax", () => {
  const themeOfRound = (round, rounds) =>
    modes.survival.themeAt({ view: inRound(ARENA, round, 4), rules: { survival: { rounds } } }, MENU_MUSIC.grid, 16)
      .theme;
  const themes = [music.tides1, music.tides2, music.tides3, music.tides4];
  const stages = Array.from({ length: 12 }, (_, index) => themes.indexOf(themeOfRound(index + 1, 13)));

  expect(stages).toEqual([0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3]);
  for (const rounds of [1, 2, 13]) expect(themeOfRound(rounds, rounds)).toBe(music.tides5);
});

test.each([
  ["everyone is ready", true, 400],
  ["time runs out", false, 14],
])(
  "the calm theme and the next round start on their bar lines before the view shows them, when %s",
  (_, ready, deadline) => {
    const log = new NoteLog();
    log.view = inRound(ARENA, 3, 1);
    log.runTo(6.2);
    log.view = {
      ...log.view,
      upgradeStep: { startTick: AT_120_BPM.tickOf(8), deadlineTick: AT_120_BPM.tickOf(deadline) },
      heroes: [{ ...HERO, build: { ...HERO.build, ready } }],
    };
    log.runTo(7.99);

    expect(log.timesOf("glass")).toEqual([2, 2.5, 3, 3.5]);
    expect(melodyOf(log.between(4, 6.1))).toEqual(pitchesOf("D4 F4 A4"));
    expect(log.timesOf("longRiser").at(-1)).toBe(7);
    expect(melodyOf(log.between(8, 8.1))).toEqual(pitchesOf("D5"));
  },
);

test("rounds, purchases and each group of abilities have cues of their own", () => {
  const events = [
    ...[2, 13].map((round) => ({ type: "round", round })),
    ...["upgrade", "survive"].map((goal) => ({ type: "goal", goal })),
    ...["pick", "upgrade"].map((type) => ({ type, id: 1 })),
    ...ABILITY_GROUPS.map((name) =>
      ABILITIES.all.find(({ id, group }) => group === name && !Object.hasOwn(abilities, id)),
    ).map(({ id }) => ({ type: "ability", id: 1, ability: id, x: 0, y: 0 })),
  ];
  const heard = events.flatMap((event) => collect([event]));

  expect(new Set(heard.map((cue) => JSON.stringify(cue))).size).toBe(events.length);
  expect([heard[0], heard[2]]).toEqual([WORLD_CUES.roundStart, WORLD_CUES.upgradeStep]);
  expect(heard[1][0][0]).toBe("gong");
  expect(collect([{ type: "pick", id: 2 }])).toEqual([]);
});

test.each([
  ["a whole coin", { gold: HERO.gold + 1 }, {}, [GOLD_CUE]],
  ["a part of a coin", { gold: HERO.gold + 0.4 }, {}, []],
  ["a reroll", {}, { rerolls: 1 }, [SHOP_CUES.reroll]],
  ["a lock", {}, { offers: [{ ability: "echo", locked: true }] }, [SHOP_CUES.lock]],
])("a change of gold or offers sounds once: %s", (_, changes, build, cues) => {
  const collector = new CueCollector(frame());
  const after = frame([], { heroes: [{ ...HERO, ...changes, build: { ...HERO.build, ...build } }] });

  expect([frame(), after, after].map((shown) => cuesOf(collector.collect(shown)))).toEqual([[], cues, []]);
});

test("of 150 wind-ups, the three nearest moves are heard, and a champion's from anywhere", () => {
  const far = Array.from({ length: 144 }, (_, index) => ["maul", 600 + index]);
  const near = [
    ["tell", 10],
    ["rend", 300],
    ["claw", 100],
    ["claw", 120],
    ["dart", 250],
  ];
  const horde = [...far, ...near].map(([act, away], index) => chaser(act, away, index));

  expect(collect([], { enemies: [...horde, chaser("stomp", 900, 200, 2.2)] })).toEqual(
    ["claw", "dart", "rend", "stomp"].map((move) => enemies.chaser.moves[move].telegraph),
  );
});

test("a beat that is full of shots still has room for the player's strike, and the next beat for shots", () => {
  const collector = new CueCollector(frame());
  const hit = (move, ms) =>
    cuesOf(collector.collect(frame([{ type: "hit", source: 1, target: 9, move, strength: "weak" }], {}, ms)));
  const shots = [9900, 9950, 10_000, 10_050, 10_100].flatMap((ms) => hit("shoot", ms));

  expect(shots).toHaveLength(CUES_PER_BEAT.shot);
  expect([hit("strike1", 10_110), hit("shoot", 10_400)]).toEqual([[HIT_CUES.weak], [HIT_CUES.weak]]);
});

test("through a last round of 150 chasers and every ability, the kick never misses and voices stay in bounds", () => {
  const log = new NoteLog().runTo(-0.1);
  const frames = playedRun("survival", "average", 4, LATE_ROUND);
  for (const shown of frames) {
    log.now = shown.pictureMs / 1000;
    log.update(shown);
  }
  const kicks = log.timesOf("kick");
  const cues = log.notes.filter(({ channel }) => channel === "effects");
  const perBeat = kicks.map((beat) => cues.filter(({ time }) => Math.abs(time - beat) < 0.25).length);

  expect(Math.max(...frames.map(({ view }) => view.enemies.length))).toBeGreaterThanOrEqual(150);
  expect(kicks).toEqual(kicks.map((_, beat) => beat / 2));
  expect(Math.max(...perBeat)).toBeLessThanOrEqual(2 * MAX_CUE_VOICES);
  expect(log.notes.filter((note) => note.time < note.scheduledAt || !(note.level > 0))).toEqual([]);
}, 60_000);
