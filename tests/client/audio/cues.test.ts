import "../all-content.ts";
import { expect, onTestFinished, test } from "vitest";
import { frameOf, pileUp, playedRun } from "../../../bench/audio/scenes.ts";
import { CONTENT_SOUNDS } from "../../../client/audio/content-sounds.ts";
import { MENU_MUSIC } from "../../../client/audio/menu-music.ts";
import { MAX_CUE_VOICES } from "../../../client/audio/cues/cue-player.ts";
import { notesOfCue } from "../../../client/audio/cues/cue.ts";
import {
  DEATH_CUES,
  DEFAULT_ATTACK_SOUNDS,
  DEFAULT_ENEMY_SOUND,
  RANK_SOUNDS,
} from "../../../client/audio/cues/enemy-cues.ts";
import { CueCollector } from "../../../client/audio/cues/cue-collector.ts";
import { WORLD_CUES } from "../../../client/audio/cues/world-cues.ts";
import { CHORDS } from "../../../client/audio/score/chords.ts";
import { ENEMIES } from "../../../content/catalog.ts";
import { attacks, heroes, weapons } from "../../../generated/sounds.ts";
import { attacksOf } from "../../../shared/content/enemy.ts";
import { LONG_AGO } from "../../../shared/time/ticks.ts";
import * as names from "../../../shared/protocol/names.ts";
import { NoteLog, QUIET_WORLD } from "./note-log.ts";

const NOW_MS = 10_000;
const NOW_TICK = 600;
const { x } = QUIET_WORLD.heroes[0];
const minion = {
  id: 9,
  kind: "melee",
  born: "past",
  x,
  act: "none",
  actTick: LONG_AGO,
  lastMove: "swing",
  lastMoveTick: LONG_AGO,
};
const hit = { type: "hit", source: 1, target: 9, move: "strike1", strength: "weak", interrupts: false };

function frame(events, view = {}) {
  const world = { ...QUIET_WORLD, tick: NOW_TICK, enemies: [minion], ...view };
  return frameOf(
    world,
    NOW_MS,
    events.map((event) => ({ t: NOW_MS, ...event })),
  );
}

const collect = (events, view) => new CueCollector(frame([])).collect(frame(events, view));
const windingUp = (act, changes) => ({ enemies: [{ ...minion, act, actTick: NOW_TICK, ...changes }] });

function expectOneEachAndAllDifferent(heard) {
  for (const cues of heard) expect(cues).toHaveLength(1);
  expect(new Set(heard.map(([{ cue }]) => JSON.stringify(cue))).size).toBe(heard.length);
}

test("every kind of event, grade, act, hit and gate state has a cue of its own", () => {
  const events = [
    ...names.GRADES.map((grade) => ({ type: "judge", id: 1, grade })),
    ...names.HERO_ACTS.map((act) => ({ type: "act", id: 1, act })),
    ...names.STRENGTHS.map((strength) => ({ ...hit, strength })),
    ...[true, false].map((interrupts) => ({ ...hit, source: 9, target: 1, interrupts })),
    ...names.GATE_STATES.map((state) => ({ type: "gate", state })),
    ...names.ANCHOR_CAUSES.map((cause) => ({ type: "anchor", cause })),
    ...names.OUTCOMES.map((outcome) => ({ type: "end", outcome })),
    ...Object.entries({ hero: 1, melee: 9 }).map(([kind, id]) => ({ type: "spawn", id, kind, x })),
    ...["chase", "retreat", "escape", "leap", "dash", "cast", "stagger"].map((state) => ({
      type: "state",
      id: 9,
      state,
    })),
    ...["dodge", "hold", "revive", "death", "phase", "goal"].map((type) => ({ type, id: 1 })),
    { ...hit, move: "unison" },
    { type: "death", id: 9 },
  ];

  expectOneEachAndAllDifferent(events.map((event) => collect([event])));
});

test("every telegraph has a cue of its own, and so has every move as it is released", () => {
  const moves = [
    ...[...CONTENT_SOUNDS.attacks.keys()].map((move) => ["melee", move]),
    ...[...CONTENT_SOUNDS.enemies].flatMap(([kind, sound]) =>
      Object.keys(sound.moves ?? {}).map((move) => [kind, move]),
    ),
  ].filter(([, move]) => move !== "tell");

  expect(moves.length).toBeGreaterThanOrEqual(24);
  expectOneEachAndAllDifferent([
    ...["tell", "breather"].map((act) => collect([], windingUp(act))),
    ...moves.map(([kind, move]) => collect([], windingUp(move, { kind }))),
    ...moves.map(([kind, lastMove]) => collect([], windingUp("none", { kind, lastMove, lastMoveTick: NOW_TICK }))),
  ]);
});

test("every move of every enemy has a telegraph and a release", () => {
  for (const enemy of ENEMIES.all) {
    for (const move of [...Object.keys(enemy.moves ?? {}), ...attacksOf(enemy)]) {
      const changes = { kind: enemy.id, actEndTick: NOW_TICK + 30, lastMove: move, lastMoveTick: NOW_TICK };

      expect(collect([], windingUp(move, changes)), `${enemy.id} ${move}`).toHaveLength(2);
    }
  }
});

test.each(["newcomer", "constructor"])("an enemy called %s, with no sound.ts, is heard in all that it does", (kind) => {
  const cuesOf = (events, enemy) => collect(events, { enemies: [{ ...minion, kind, ...enemy }] }).map(({ cue }) => cue);
  const cuesOfMove = (move) => cuesOf([], { act: move, actTick: NOW_TICK, lastMove: move, lastMoveTick: NOW_TICK });
  const { hitbox, shot } = DEFAULT_ATTACK_SOUNDS;

  expect(cuesOfMove("swing")).toEqual([hitbox.release, hitbox.telegraph]);
  expect(cuesOfMove("bolt")).toEqual([shot.release, shot.telegraph]);
  expect(cuesOfMove("rain")).toEqual([attacks.rain.release, attacks.rain.telegraph]);
  expect(
    cuesOf([
      { type: "spawn", id: 9, kind, x },
      { type: "death", id: 9 },
    ]),
  ).toEqual([DEFAULT_ENEMY_SOUND.spawn, DEFAULT_ENEMY_SOUND.death]);
});

test("an elite with no sound.ts has an elite's entrance and death", () => {
  const events = [
    { type: "spawn", id: 9, kind: "stalker", x },
    { type: "death", id: 9 },
  ];
  const cues = collect(events, { enemies: [{ ...minion, kind: "stalker" }] }).map(({ cue }) => cue);

  expect(cues).toEqual([RANK_SOUNDS.elite.spawn, DEATH_CUES.large]);
});

test("each hero sounds by its own hero, weapon and abilities, and by the defaults where they have no sound", () => {
  const own = {
    heroes: { acts: { dash: [["hop", 0.3]] } },
    weapons: { acts: { shoot: [["blip", 0.3]] } },
    abilities: { trigger: [["gong", 0.3]] },
  };
  for (const [type, sound] of Object.entries(own)) CONTENT_SOUNDS[type].set("ember", sound);
  onTestFinished(() => Object.keys(own).forEach((type) => CONTENT_SOUNDS[type].delete("ember")));
  const party = QUIET_WORLD.heroes.map((hero) => (hero.id === 1 ? { ...hero, kind: "ember", weapon: "ember" } : hero));
  const cuesOf = (id, acts) =>
    collect(
      acts.map((act) => ({ type: "act", id, act })),
      { heroes: party },
    ).map(({ cue }) => cue);

  expect(cuesOf(1, ["dash", "shoot"])).toEqual([own.heroes.acts.dash, own.weapons.acts.shoot]);
  expect(cuesOf(1, ["jump", "jam"])).toEqual([heroes.wanderer.acts.jump, weapons.burst.acts.jam]);
  expect(cuesOf(2, ["dash", "shoot"])).toEqual([heroes.wanderer.acts.dash, weapons.burst.acts.shoot]);
  expect(collect([{ ...hit, move: "ember" }])[0].cue).toBe(own.abilities.trigger);
});

test("a telegraph and a spawn warning are sounded once, however many frames show them", () => {
  const collector = new CueCollector(frame([]));
  const shown = frame([], { ...windingUp("swing"), warnings: [{ id: 12, x, startTick: NOW_TICK }] });

  expect(collector.collect(shown).map(({ cue }) => cue)).toEqual([
    CONTENT_SOUNDS.enemies.get("melee").moves.swing.telegraph,
    DEFAULT_ENEMY_SOUND.warning,
  ]);
  expect(collector.collect(shown)).toEqual([]);
});

test("a weak enemy's telegraph is softer than a strong one's", () => {
  const [strong, weak] = names.PHASES.map((phase) => collect([], { ...windingUp("swing"), phase })[0].level);

  expect(weak).toBeLessThan(strong);
});

test("a hit is pitched to the chord, and a chain climbs it", () => {
  for (const chord of Object.values(CHORDS)) {
    for (const strength of names.STRENGTHS) {
      const pitches = ["strike1", "strike2", "strike3"].map(
        (move) =>
          notesOfCue(collect([{ ...hit, move, strength }])[0], { grid: MENU_MUSIC.grid, step: 0, chord }).at(-1).pitch,
      );

      expect(new Set(pitches.map((pitch) => pitch % 12))).toEqual(new Set(chord.triad));
      expect(pitches).toEqual(pitches.toSorted((a, b) => a - b));
    }
  }
});

test("a hit that is a little early for a bar takes that bar's chord", () => {
  const log = new NoteLog().runTo(7.92);
  log.update(log.frame({ events: [{ ...hit, t: 7920 }] }));

  expect(CHORDS.C.triad).toContain(log.notes.find((note) => note.instrument === "glass").pitch % 12);
});

test("a cue comes from its side, and is softer from beyond the view", () => {
  const [left, right, far] = [-230, 230, 1200].map((away) => collect([], windingUp("swing", { x: x + away }))[0]);

  expect(left.pan).toBeLessThan(0);
  expect(right.pan).toBeCloseTo(-left.pan);
  expect(far.level).toBeLessThan(right.level);
});

test("an ally's acts are softer than the player's, and its grades are silent", () => {
  const [own, ally] = [1, 2].map((id) => collect([{ type: "act", id, act: "dash" }])[0]);

  expect(ally.level).toBeLessThan(own.level);
  expect(collect([{ type: "judge", id: 2, grade: "miss" }])).toEqual([]);
});

test("an enemy that has left the view dies with its own kind's sound", () => {
  const collector = new CueCollector(frame([]));
  collector.collect(frame([], { enemies: [{ ...minion, kind: "boss" }] }));

  expect(collector.collect(frame([{ type: "death", id: 9 }], { enemies: [] }))[0].cue).toBe(DEATH_CUES.large);
});

test("stale events and wind-ups are silent", () => {
  expect(collect([{ ...hit, t: NOW_MS - 2000 }], windingUp("thrust", { actTick: NOW_TICK - 40 }))).toEqual([]);
});

test("a lesson chimes at each step, and differently when it is done", () => {
  const collector = new CueCollector(frame([]));
  const heard = [0, 1, 1, 2].map((done) =>
    collector.collect(frame([], { mode: "tutorial", goal: { id: "jump", done, total: 2 } })).map(({ cue }) => cue),
  );

  expect(heard).toEqual([[], [WORLD_CUES.lessonStep], [], [WORLD_CUES.lessonDone]]);
});

test("a pile-up of cues stays within the limit of voices", () => {
  const log = new NoteLog();
  const scheduled = () => log.notes.filter((note) => note.channel === "effects" && note.scheduledAt >= 3);
  for (const shown of pileUp(QUIET_WORLD, 6)) {
    log.now = shown.pictureMs / 1000;
    log.update(shown);

    expect(scheduled().filter((note) => note.releasedAt > log.now).length).toBeLessThanOrEqual(MAX_CUE_VOICES);
  }
  expect(scheduled().length).toBeGreaterThan(4 * MAX_CUE_VOICES);
});

test("through a whole four-hero run, the kick never misses a beat and no note is late", () => {
  const log = new NoteLog().runTo(-0.1);
  const frames = playedRun("level1", "expert", 4);
  for (const shown of frames) {
    log.now = shown.pictureMs / 1000;
    log.update(shown);
  }
  const kicks = log.timesOf("kick");

  expect(kicks).toEqual(kicks.map((_, beat) => beat / 2));
  expect(kicks.at(-1)).toBeGreaterThan(frames.at(-1).view.tick / 60 - 0.6);
  expect(log.notes.filter((note) => note.time < note.scheduledAt || !(note.level > 0))).toEqual([]);
}, 60_000);
