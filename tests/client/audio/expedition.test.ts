import "../all-content.ts";
import { expect, test } from "vitest";
import {
  AT_120_BPM,
  frameOf,
  inChapter,
  inVisit,
  playedRun,
  stillWorld,
  WARDENS_FIGHT,
} from "../../../bench/audio/scenes.ts";
import { MAX_CUE_VOICES } from "../../../client/audio/cues/cue-player.ts";
import { ROOM_CUES } from "../../../client/audio/cues/room-cues.ts";
import { CueCollector } from "../../../client/audio/cues/cue-collector.ts";
import { lengthInBars } from "../../../client/audio/score/theme.ts";
import { pitchesOf } from "../../../client/audio/score/notation.ts";
import { MENU_MUSIC } from "../../../client/audio/menu-music.ts";
import { lateNotesToPreload, notesToPreload } from "../../../client/audio/preload.ts";
import { rendererOf, zoneOf } from "../../../client/audio/synth/instruments.ts";
import { CONTENT_SOUNDS, LATE_SOUNDS } from "../../../client/audio/content-sounds.ts";
import { attacks } from "../../../generated/sounds.ts";
import { CYCLES as ORRERY_CYCLES } from "../../../content/enemies/orrery/cycles.ts";
import { CYCLES } from "../../../content/enemies/warden/cycles.ts";
import { LONG_AGO, NEVER, tickToMs } from "../../../shared/time/ticks.ts";
import { NoteLog } from "./note-log.ts";

const [modes, music] = [CONTENT_SOUNDS.modes, CONTENT_SOUNDS.music].map((sounds) => Object.fromEntries(sounds));
const ROOM = stillWorld("expedition", "past", 0);
const [HERO] = ROOM.heroes;
const TICK = 600;

/** The cues of each frame after the first, which is a tick before them. */
function collect(...views) {
  const frames = views.map((view, index) => frameOf({ ...ROOM, tick: TICK - 1 + index, ...view }, tickToMs(TICK)));
  const collector = new CueCollector(frames[0]);
  return frames.map((frame) => collector.collect(frame).map(({ cue }) => cue)).slice(1);
}

const warden = (changes) => ({
  ...{ id: 9, kind: "warden", size: 1, x: HERO.x + 300, y: HERO.y },
  ...{ act: "none", actTick: LONG_AGO, actEndTick: LONG_AGO, lastMove: "rain", lastMoveTick: LONG_AGO, ...changes },
});

test("each stage's theme is as long as its cycle of attacks", () => {
  expect(
    [music.warden1, music.warden2, music.warden3, music.summit1, music.summit2, music.summit3].map(lengthInBars),
  ).toEqual([...CYCLES, ...ORRERY_CYCLES].map((cycle) => cycle.reduce((n, { bars }) => n + bars, 0)));
});

test("the samples of the Expedition's themes are rendered ahead, and all that is queued is an instrument", () => {
  const instruments = new Set([...notesToPreload(), ...lateNotesToPreload()].map(({ instrument }) => instrument));

  expect(LATE_SOUNDS.themes).toEqual(expect.arrayContaining(modes.expedition.themes()));
  for (const instrument of instruments) expect(rendererOf(instrument, zoneOf())).toBeDefined();
});

test("the second chapter has themes of its own, for its rooms and for each stage of its boss", () => {
  const visits = [{ state: "survey" }, { state: "fight" }, ...[1, 2, 3].map((stage) => ({ stage, stageTick: 0 }))];
  const themeIn = (visit) =>
    modes.expedition.themeAt(frameOf(inVisit(inChapter(ROOM, 2), visit), 0), MENU_MUSIC.grid, 64).theme;

  expect(visits.map(themeIn)).toEqual([music.ascentStill, music.ascent, music.summit1, music.summit2, music.summit3]);
});

test.each([
  ["survey", music.waterlineStill, music.waterlineStill],
  ["fight", music.waterlineStill, music.waterline],
  ["loot", music.waterline, music.waterlineStill],
  ["rest", music.waterlineStill, music.waterlineStill],
])("the rooms' theme follows a fight by one beat: %s", (state, before, after) => {
  const view = inVisit(ROOM, { state, stateTick: AT_120_BPM.tickOf(10) });
  expect([43, 44].map((step) => modes.expedition.themeAt(frameOf(view, 0), MENU_MUSIC.grid, step).theme)).toEqual([
    before,
    after,
  ]);
});

test.each([
  [1, "A4"],
  [2, "A5"],
])("the theme rests through the roar, and stage %i starts on its bar line", (stage, firstNote) => {
  const log = new NoteLog();
  log.view = inVisit(ROOM, { state: "fight", stage, stageTick: AT_120_BPM.tickOf(12) });
  log.runTo(6.1);
  const melody = log.notes.filter(({ instrument, time }) => instrument === "flute" && time < 6.1);

  expect(melody.map(({ time, pitch }) => [time, pitch])).toEqual([[6, ...pitchesOf(firstNote)]]);
  expect(log.timesOf("longRiser").at(-1)).toBe(5);
});

test("the Warden's attack is heard once, on the sixteenths of the beat on which it falls", () => {
  const log = new NoteLog();
  log.view = { ...ROOM, enemies: [warden({ act: "volley", actEndTick: AT_120_BPM.tickOf(8) })] };
  log.runTo(4.02);
  log.view = { ...ROOM, enemies: [warden({ lastMove: "volley", lastMoveTick: AT_120_BPM.tickOf(8) })] };
  log.runTo(5);

  expect(log.timesOf("blip")).toEqual([4, 4.125, 4.25]);
});

test("of several Wardens, each different attack is heard once", () => {
  const log = new NoteLog();
  const actEndTick = AT_120_BPM.tickOf(8);
  log.view = {
    ...ROOM,
    enemies: ["seeker", "volley", "volley"].map((act, index) => warden({ id: 9 + index, act, actEndTick })),
  };
  log.runTo(5);

  for (const instrument of ["sonar", "blip"]) expect(log.timesOf(instrument)).toEqual([4, 4.125, 4.25]);
});

test("a run of waves is telegraphed once, and a Ring that falls under it is still heard", () => {
  const first = warden({ act: "rain", actTick: TICK });
  const next = warden({ act: "rain", actTick: TICK + 1, lastMoveTick: TICK + 1 });
  const ring = { ...next, lastMove: "ring", lastMoveTick: TICK + 2 };
  const heard = collect({}, ...[first, next, ring].map((seen) => ({ enemies: [seen] })));

  expect(heard.slice(0, 2)).toEqual([[attacks.rain.telegraph], []]);
  expect(heard[2]).toContain(attacks.ring.release);
});

test("doors are heard to shut, to open and to be chosen", () => {
  const visits = [{ state: "survey" }, { state: "fight" }, { state: "rest" }, { state: "open" }];
  const { doorsShut, doorsOpen, doorChosen } = ROOM_CUES;
  const views = [...visits, { state: "open", door: 1 }].map((visit) => ({ visit: { ...ROOM.visit, ...visit } }));

  expect(collect(...views)).toEqual([[doorsShut], [], [doorsOpen], [doorChosen]]);
});

test("shards that drop together are one cue, and only one that runs out has a cue", () => {
  const shards = (endTick) => [1, 2, 3].map((id) => ({ id, kind: "shard", x: 0, y: 0, endTick }));

  expect(collect({}, { pickups: shards(NEVER) }, {})).toEqual([[ROOM_CUES.shardDropped], []]);
  expect(collect({ pickups: shards(TICK) }, {})).toEqual([[ROOM_CUES.shardExpired]]);
  expect(collect({}, { heroes: [{ ...HERO, gold: HERO.gold + 2 }] })).toEqual([[modes.expedition.gold]]);
});

test("only a grate near the hero is heard", () => {
  const grate = (away) => ({
    id: 30,
    source: 30,
    move: "geyser",
    x: HERO.x + away,
    y: HERO.y,
    dirX: 1,
    reach: 60,
    halfWidth: 40,
    landTick: TICK,
    cancelTick: NEVER,
  });

  expect([100, 600].map((away) => collect({}, { hitboxes: [grate(away)] })[0])).toEqual([[attacks.geyser.release], []]);
});

test("through the Warden's barrages, the kick never misses and voices stay in bounds", () => {
  const log = new NoteLog().runTo(-0.1);
  const frames = playedRun("expedition", "average", 4, WARDENS_FIGHT);
  for (const shown of frames) {
    log.now = shown.pictureMs / 1000;
    log.update(shown);
  }
  const kicks = log.timesOf("kick");
  const cues = log.notes.filter(({ channel }) => channel === "effects");
  const perBeat = kicks.map((beat) => cues.filter(({ time }) => Math.abs(time - beat) < 0.25).length);
  const shots = frames.map(({ view }) => view.volleys.reduce((sum, { count }) => sum + count, 0));

  expect(Math.max(...shots)).toBeGreaterThanOrEqual(500);
  expect(kicks).toEqual(kicks.map((_, beat) => beat / 2));
  expect(Math.max(...perBeat)).toBeLessThanOrEqual(2 * MAX_CUE_VOICES);
  expect(log.notes.filter((note) => note.time < note.scheduledAt || !(note.level > 0))).toEqual([]);
}, 60_000);
