import { expect, test } from "vitest";
import { startRun } from "../../../server/game.ts";
import { HeroControllers } from "../../../server/rooms/hero-controllers.ts";
import { countIns, LiveRun } from "../../../server/rooms/live-run.ts";
import { IDLE_INPUT } from "../../../shared/protocol/input.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import { resolveRules } from "../../../content/rules.ts";

function started(tempo = undefined) {
  const rules = resolveRules("level1", "normal");
  const run = new LiveRun(
    (onEvent) => new HeroControllers({ mode: "level1", rules, tempo, seed: 1, heroIds: [1], onEvent }),
    0,
  );
  run.driver.assign(1, undefined);
  return { run, originMs: run.publish().song.originMs };
}

test("a start that was kept back has its whole count-in, and one that was not is left alone", () => {
  const simulation = startRun({ mode: "level1", rules: resolveRules("level1", "normal"), seed: 1, heroIds: [1] });
  const run = new LiveRun(() => ({ simulation }), 0);
  const { song } = run.publish();
  run.keepLeadIn(50);
  expect(run.publish().song).toBe(song);
  run.keepLeadIn(5000);
  expect(run.publish().song.originMs).toBeGreaterThan(5100);
});

test("ticks are counted from the song's origin, however unevenly the room wakes", () => {
  const { run, originMs } = started();
  for (const songMs of [3, 57, 61, 900, 1499, 2400, 4001]) run.catchUp(originMs + songMs);
  expect(run.tick).toBe(240);
});

test("input that queued up during a stall of the server is played, and not idled over", () => {
  const { run, originMs } = started();
  run.catchUp(originMs + 2001);
  const nowMs = originMs + 3001;
  const inputs = Array(27).fill({ ...IDLE_INPUT, moveX: 1 });
  for (const firstTick of [121, 148]) run.driver.receive(1, { firstTick, inputs }, run.songTick(nowMs));
  run.catchUp(nowMs);
  expect(run.driver.simulation.view.heroes[0].x).toBe(1180 + 54 * 5);
});

test("a server that has slept counts in again where it stopped", () => {
  const { run, originMs } = started();
  run.catchUp(originMs + 2501);
  run.catchUp(originMs + 600_000);
  expect(run.tick).toBe(150);
  expect(run.publish().song.playBeat).toBe(5);
});

const UNEVEN = { beats: [0, 410, 1130, 1345, 2222, 2600], beatsPerBar: 3 };

test.each([{ bpm: 180, beatsPerBar: 4 }, { bpm: 128, beatsPerBar: 4 }, UNEVEN])(
  "at %j a patch leaves on every beat, and none is over three ticks after the last",
  (tempo) => {
    const { run } = started(tempo);
    const ticks = [0];
    while (run.tick < 600) {
      run.catchUp(run.nextPatchMs + 1);
      ticks.push(run.tick);
    }
    const map = new TempoMap(tempo);
    expect(ticks).toEqual(
      expect.arrayContaining(Array.from({ length: map.beatOf(600) }, (_, beat) => map.tickOf(beat))),
    );
    expect(Math.max(...ticks.slice(1).map((tick, index) => tick - ticks[index]))).toBe(3);
    expect(ticks.length).toBeLessThan(225);
  },
);

test("a pause in a song is followed by a count-in of the very beats that come before the next one", () => {
  const { run, originMs } = started(UNEVEN);
  run.catchUp(originMs + 2300);
  run.isPaused = true;
  run.countIn(run.tick, 60_000);
  const { song } = run.publish();
  expect(song.playBeat).toBe(5);
  const leadInMs = song.originMs + UNEVEN.beats[2] - 60_000;
  expect(leadInMs).toBeGreaterThanOrEqual(200);
  expect(leadInMs).toBeLessThan(250);
  expect(run.nextPatchMs).toBeGreaterThan(song.originMs + tickToMs(run.tick));
});

test("a few runs fall due together, and a few hundred are spread over the time between patches", () => {
  const simulation = { tempo: new TempoMap(), spec: {} };
  countIns.started = 0;
  const dues = Array.from({ length: 320 }, (_, index) => {
    const nowMs = index * 7.3;
    const { originMs } = new LiveRun(() => ({ simulation }), nowMs).publish().song;
    expect(originMs - nowMs).toBeGreaterThanOrEqual(200);
    expect(originMs - nowMs).toBeLessThan(250);
    return Math.round(originMs) % 50;
  });
  expect(new Set(dues.slice(0, 12)).size).toBe(1);
  expect([0, 10, 20, 30, 40].map((ms) => dues.filter((due) => due === ms).length)).toEqual(Array(5).fill(64));
});
