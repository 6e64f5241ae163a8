import "../all-content.ts";
import { expect, test } from "vitest";
import { AT_120_BPM, stillWorld, withGateLocked } from "../../../bench/audio/scenes.ts";
import { pitchOf } from "../../../client/audio/score/notation.ts";
import { beatsUpTo, NoteLog, heardAs, QUIET_WORLD } from "./note-log.ts";

const anchor = {
  cause: "periodic",
  announcedTick: AT_120_BPM.tickOf(8),
  dueTick: AT_120_BPM.tickOf(12),
  held: false,
  x: 0,
  y: 0,
};
const instrumentsOf = (notes) => new Set(notes.map((note) => note.instrument));
const melodyOf = (notes, lead = "flute") => notes.filter((note) => note.instrument === lead).map(({ pitch }) => pitch);
const tune = (names) => names.split(" ").map(pitchOf);

function logOf(view, seconds) {
  const log = new NoteLog();
  log.view = view;
  return log.runTo(seconds);
}

test("a lost anchor changes the arrangement on the very beat of the flip, and the held chord with it", () => {
  const log = logOf({ ...QUIET_WORLD, anchor }, 6.52);
  log.view = { ...QUIET_WORLD, phase: "future", flipTick: AT_120_BPM.tickOf(13) };
  log.runTo(9);

  expect(instrumentsOf(log.between(0, 6.5))).not.toContain("sawBass");
  expect([...instrumentsOf(log.between(6.5, 6.6))]).toEqual(expect.arrayContaining(["sawLead", "sawPad", "crash"]));
  expect(instrumentsOf(log.between(6.5, 9))).not.toContain("flute");
  expect(log.timesOf("riser")).toEqual([6.25]);
  for (const note of log.between(0, 6.5).filter(({ instrument }) => instrument === "reeds")) {
    expect(note.releasedAt).toBeLessThanOrEqual(6.5);
  }
});

test("an ally's hold that becomes known just before the flip still keeps the arrangement", () => {
  const log = logOf({ ...QUIET_WORLD, anchor }, 6.45);
  log.view = { ...QUIET_WORLD, anchor: { ...anchor, held: true } };

  expect(heardAs(log.runTo(9).between(6.5, 9))).toEqual(heardAs(logOf(QUIET_WORLD, 9).between(6.5, 9)));
});

test("an anchor is sounded on the three beats before it, rising, and twice on its own", () => {
  const pings = logOf({ ...QUIET_WORLD, anchor }, 7).notes.filter((note) => note.instrument === "sonar");

  expect(pings.map(({ time }) => time)).toEqual([4.5, 5, 5.5, 6, 6]);
  expect(pings.slice(0, 3).map(({ pitch }) => pitch)).toEqual(tune("A5 D6 F6"));
});

test("an overheated gun ticks on its marked beat and the one before", () => {
  const heroes = QUIET_WORLD.heroes.map((hero) => ({ ...hero, ammo: 0, reloadBeat: 10 }));

  expect(logOf({ ...QUIET_WORLD, heroes }, 7).timesOf("clank")).toEqual([4.5, 5]);
});

test.each(["past", "future"])("in the %s each third of Groove adds a layer and takes nothing away", (phase) => {
  const heard = [0, 4, 8, 12].map((groove) => heardAs(logOf(stillWorld("level1", phase, groove), 6).between(2, 6)));

  for (const layer of [1, 2, 3]) {
    expect(heard[layer].length).toBeGreaterThan(heard[layer - 1].length);
    expect(heard[layer]).toEqual(expect.arrayContaining(heard[layer - 1]));
  }
});

test("when the gate locks the theme stops, the kick goes on, and the boss's theme starts on a bar line", () => {
  const log = logOf(QUIET_WORLD, 6.6);
  log.view = withGateLocked(QUIET_WORLD, AT_120_BPM.tickOf(13.2));
  log.runTo(10);

  expect(instrumentsOf(log.between(6.7, 8))).toEqual(new Set(["kick", "longRiser"]));
  expect(melodyOf(log.between(8, 10))).toEqual(tune("D5 D5 Eb5 D5"));
  expect(log.timesOf("kick")).toEqual(beatsUpTo(0, 10));
});

test.each([
  ["won", "G4 C5 E5 G5 E5 G5 A5 D6"],
  ["lost", "D5 Bb4 G4 Eb4 D4"],
  ["timeout", "D5 Bb4 G4 Eb4 D4"],
])("a run that is %s stops the kick, plays its sting once and settles into the calm theme", (outcome, sting) => {
  const log = logOf(QUIET_WORLD, 6.2);
  log.view = { ...QUIET_WORLD, outcome };
  log.runTo(15);

  expect(log.timesOf("kick").at(-1)).toBe(6);
  expect(melodyOf(log.between(6.3, 13))).toEqual(tune(sting));
  expect(melodyOf(log.between(13, 15))).toEqual(tune("D5 A4"));
});

test("the tutorial has the calm theme over a kick on every beat", () => {
  const log = logOf(stillWorld("tutorial", "past", 0), 6);

  expect(melodyOf(log.between(2, 6))).toEqual(tune("D5 A4 C5 D5"));
  expect(log.timesOf("kick")).toEqual(beatsUpTo(0, 6));
});

test("the fight behind the title has no count-in, no anchor pings, no crash at a flip and no boss's theme", () => {
  const log = new NoteLog();
  log.background = true;
  log.view = withGateLocked({ ...QUIET_WORLD, anchor }, 0);
  log.runTo(7);

  expect(log.notes.filter((note) => note.channel === "effects")).toEqual([]);
  expect(log.timesOf("crash")).toEqual([]);
  expect(melodyOf(log.between(0, 4))).toEqual(tune("D5 A4 C5 D5"));
});

test("the menus have the calm theme and no kick", () => {
  const log = new NoteLog();
  for (log.now = 0; log.now < 4; log.now += 1 / 30) log.scheduler.updateMenus(log.now);

  expect(melodyOf(log.notes)).toEqual(tune("D5 A4 C5 D5"));
  expect(log.timesOf("kick")).toEqual([]);
});

test("a level file picks its themes by id, and with no bossMusic its theme plays on behind the locked gate", () => {
  const melodyWith = (changes) => {
    const log = new NoteLog();
    log.view = withGateLocked(QUIET_WORLD, AT_120_BPM.tickOf(9));
    log.runTo(8, 60, () => log.frame({ level: { ...log.frame().level, ...changes } }));
    return [melodyOf(log.between(2, 4)), melodyOf(log.between(6, 8))];
  };

  expect(melodyWith({ music: "warden1", bossMusic: "tides1" })).toEqual([
    tune("A4 D4 A4 Bb4 A4"),
    tune("D4 F4 A4 A4 C5 A4"),
  ]);
  expect(melodyWith({ bossMusic: undefined })).toEqual([tune("D5 A4 C5 D5"), tune("F5 D5 F5 G5")]);
  expect(melodyWith({ music: "fromALaterVersion" })[0]).toEqual(tune("D5 A4"));
});
