import "../all-content.ts";
import { describe, expect, onTestFinished, test } from "vitest";
import { inRound, pileUp, playedRun, stillWorld, WARDENS_FIGHT } from "../../../bench/audio/scenes.ts";
import { INTERRUPTIONS, TEMPOS, timelineOf, wholeRun } from "../../../bench/audio/timelines.ts";
import { CONTENT_SOUNDS } from "../../../client/audio/content-sounds.ts";
import { CueLimiter, CUES_PER_BEAT } from "../../../client/audio/cues/cue-limiter.ts";
import { arpeggio, centred, notesOfCue } from "../../../client/audio/cues/cue.ts";
import { echoSecondsAt } from "../../../client/audio/echo.ts";
import { notesToPreload } from "../../../client/audio/preload.ts";
import { sampleKeyOf } from "../../../client/audio/sample-bank.ts";
import { CHORDS } from "../../../client/audio/score/chords.ts";
import { pitchesOf } from "../../../client/audio/score/notation.ts";
import { StepGrid } from "../../../client/audio/step-grid.ts";
import { Random } from "../../../shared/random.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { NoteLog, QUIET_WORLD } from "./note-log.ts";
import { WALTZ } from "./waltz.ts";

const MUSIC_CHANNELS = ["bass", "backing", "lead"];
const rounded = (values) => values.map((value) => Math.round(value * 1e4) / 1e4 + 0);
const beatsOf = (tempo, times) => rounded(times.map((time) => tempo.beatAt(time * 1000)));
const steady = (bpm, beatsPerBar = 4) => new TempoMap({ bpm, beatsPerBar });

function logOf(view, tempo, toBeat, changes = {}) {
  const log = Object.assign(new NoteLog(), { view, tempo });
  return log.runTo(tempo.msAt(toBeat) / 1000, 20, () => log.frame(changes));
}

/** Each note by its place in the score, whatever the tempo. */
const scoreOf = (log, toBeat) =>
  log
    .between(0, log.tempo.msAt(toBeat) / 1000 - 1e-6)
    .map(({ time, instrument, pitch, hold }) => {
      const beats = beatsOf(log.tempo, hold === undefined ? [time] : [time, time + hold + 0.03]);
      return `${beats.join(" to ")} ${instrument} ${pitch}`;
    })
    .sort();

describe.each(Object.entries(TEMPOS))("%s", (_name, tempo) => {
  test("the kick is on every beat and no other time, through a late join, a pause, seeks and a speed change", () => {
    const timeline = timelineOf(QUIET_WORLD, tempo, INTERRUPTIONS);
    const endSeconds = timeline.updates.at(-1).atMs / 1000;
    const log = new NoteLog().runThrough(timeline);

    expect(timeline.kicksMs.length).toBeGreaterThan(25);
    expect(log.timesOf("kick").filter((time) => time < endSeconds)).toEqual(
      timeline.kicksMs.map((ms) => expect.closeTo(ms / 1000, 6)),
    );
    expect(log.notes.filter(({ time, scheduledAt }) => time < scheduledAt)).toEqual([]);
  });

  test("every note starts and ends on the same sixteenth as at 120 BPM", () => {
    const view = stillWorld("level1", "future", 12);

    expect(scoreOf(logOf(view, tempo, 36), 36)).toEqual(scoreOf(logOf(view, steady(120, tempo.beatsPerBar), 36), 36));
  });

  test("the count-in is one bar, and its riser ends on the theme's first note", () => {
    const log = logOf(QUIET_WORLD, tempo, 5);
    const [riser] = log.notes.filter(({ instrument }) => instrument === "longRiser");

    expect(beatsOf(tempo, log.timesOf("bell"))).toEqual([0, 1, 2, 3].slice(0, tempo.beatsPerBar));
    expect(beatsOf(tempo, [riser.time + riser.stretch, log.timesOf("flute")[0]])).toEqual([
      tempo.beatsPerBar,
      tempo.beatsPerBar,
    ]);
  });

  test("a round's last bar is counted down, and the next theme starts on its bar line", () => {
    const log = logOf(inRound(stillWorld("survival", "past", 0), 1, 2, tempo), tempo, 3 * tempo.beatsPerBar + 1);
    const lastBar = [0, 1, 2, 3].slice(0, tempo.beatsPerBar).map((beat) => 2 * tempo.beatsPerBar + beat);

    expect(beatsOf(tempo, log.timesOf("glass"))).toEqual(lastBar);
    expect(beatsOf(tempo, log.timesOf("reeds"))).toContain(3 * tempo.beatsPerBar);
  });

  test("in a real run, the pings lead to each anchor's beat and the arrangement changes on the beat of each flip", () => {
    const frames = playedRun("level1", "expert+no-anchor", 1, undefined, tempo).filter(({ view }) => !view.outcome);
    const log = new NoteLog().runThrough(wholeRun(frames));
    const events = frames.flatMap((frame) => frame.events);
    const beatOfMs = (ms) => tempo.nearestBeat(ms);
    const flips = events.filter(({ type, t }) => type === "phase" && t > 0);
    const phaseAt = (beat) => flips.findLast(({ t }) => beatOfMs(t) <= beat)?.phase ?? frames[0].view.phase;
    const lastBeat = tempo.beatAt(frames.at(-1).pictureMs);
    const bass = log.notes.filter(({ channel, time }) => channel === "bass" && tempo.beatAt(time * 1000) < lastBeat);
    const dueBeats = events.filter(({ type }) => type === "anchor").map(({ due, cause }) => [beatOfMs(due), cause]);

    expect(flips.length).toBeGreaterThanOrEqual(2);
    expect(bass.map(({ instrument }) => (instrument === "lute" ? "past" : "future"))).toEqual(
      beatsOf(
        tempo,
        bass.map(({ time }) => time),
      ).map(phaseAt),
    );
    expect(beatsOf(tempo, log.timesOf("sonar"))).toEqual(
      expect.arrayContaining(
        dueBeats
          .filter(([beat]) => beat < lastBeat - 4)
          .flatMap(([beat, cause]) => (cause === "periodic" ? [beat - 2, beat - 1, beat] : beat)),
      ),
    );
  }, 60_000);
});

test.each(["180-bpm", "uneven-in-three"])(
  "at %s, the Warden's Rain starts on the beats on which it is launched",
  (name) => {
    const tempo = TEMPOS[name];
    const frames = playedRun("expedition", "average", 1, WARDENS_FIGHT, tempo).slice(0, 1200);
    const log = new NoteLog().runThrough(wholeRun(frames));
    const launches = frames.flatMap(({ view }) => view.enemies).filter(({ lastMove }) => lastMove === "rain");
    const beats = [...new Set(launches.map(({ lastMoveTick }) => tempo.beatOf(lastMoveTick)))].slice(0, -1);
    const bells = log.notes.filter(({ instrument, level }) => instrument === "bell" && level === 0.13);

    expect(beats.length).toBeGreaterThanOrEqual(3);
    expect(
      beatsOf(
        tempo,
        bells.map(({ time }) => time),
      ),
    ).toEqual(expect.arrayContaining(beats.flatMap((beat) => [beat, beat + 0.25, beat + 0.5, beat + 0.75])));
  },
  60_000,
);

test.each([
  [3, [3, 4.5, 5, 6, 7, 8]],
  [4, [4, 5.5, 7, 8, 9, 11]],
])("a level can have a theme that is written in three, and play it in %i", (beatsPerBar, beats) => {
  CONTENT_SOUNDS.music.set("waltz", WALTZ);
  onTestFinished(() => CONTENT_SOUNDS.music.delete("waltz"));
  const tempo = steady(150, beatsPerBar);
  const log = logOf(QUIET_WORLD, tempo, 12, { level: { music: "waltz" } });
  const melody = log.notes.filter(({ instrument }) => instrument === "flute").slice(0, 6);

  expect(melody.map(({ pitch }) => pitch)).toEqual(pitchesOf("D5 E5 F5 G5 D5 Bb4"));
  expect(
    beatsOf(
      tempo,
      melody.map(({ time }) => time),
    ),
  ).toEqual(beats);
});

test.each([1, 2, 3, 4])(
  "random beat list %i needs no sample that 120 BPM does not, and no note is malformed",
  (seed) => {
    const random = new Random(seed, "beats");
    let ms = 0;
    const beats = Array.from({ length: 200 }, () => (ms += 200 * 50 ** (random.between(0, 1) ** 4)));
    const tempo = new TempoMap({ beats, beatsPerBar: 3 + (seed % 2) });
    const view = stillWorld("level1", seed > 2 ? "past" : "future", 12);
    const { notes } = new NoteLog().runThrough(wholeRun(pileUp(view, 120, tempo)));
    const preloaded = new Set([...notesToPreload()].map(sampleKeyOf));
    const music = notes.filter(({ channel }) => MUSIC_CHANNELS.includes(channel));

    expect(music.length).toBeGreaterThan(1000);
    expect(music.map(sampleKeyOf).filter((key) => !preloaded.has(key))).toEqual([]);
    expect(notes.filter(({ hold = 1, time, scheduledAt }) => !(hold > 0 && time >= scheduledAt))).toEqual([]);
  },
  60_000,
);

test.each([
  ["120 BPM", steady(120), 0, [0, 0.125, 0.25], 1],
  ["60 BPM", steady(60), 0, [0, 0.25, 0.5], 2],
  ["a beat of 200 ms", TEMPOS.uneven, 4, [0, 0.05, 0.1], 0.4],
  ["a beat of 10 s", TEMPOS.uneven, 12, [0, 0.25, 0.5], 10.2],
])("in %s, a cue's sixteenths and a note of two beats have their lengths", (_name, tempo, beat, delays, hold) => {
  const cue = [...arpeggio("bell", 1, "D5", [0, 1, 2], 0.25), ["horn", 1, { hold: 2 }]];
  const notes = notesOfCue(centred(cue), { grid: new StepGrid(tempo), step: 4 * beat, chord: CHORDS.Dm });

  expect(rounded([...notes.slice(0, 3).map(({ delay }) => delay), notes[3].hold])).toEqual([...delays, hold]);
});

test("the echo is a dotted eighth, ignores one odd beat, and is halved on very slow ones", () => {
  const list = (...beats) => new TempoMap({ beats, beatsPerBar: 4 });
  const tempos = [steady(120), steady(60), steady(180), list(0, 400, 800, 9000, 9400, 9800), list(0, 10_000)];

  expect(rounded(tempos.map((tempo) => echoSecondsAt(new StepGrid(tempo), 8)))).toEqual([
    0.375, 0.75, 0.25, 0.3, 0.4688,
  ]);
});

test("in a beat of 10 s, a horde's cues get a new quota each second", () => {
  const limiter = new CueLimiter();
  const hurt = () => ({ ...centred([["crunch", 1]]), category: "hurt" });
  const heard = [0, 100, 200, 1200].map((ms) => limiter.limit([hurt()], ms / 10_000, ms).length);

  expect([CUES_PER_BEAT.hurt, heard]).toEqual([2, [1, 1, 0, 1]]);
});
