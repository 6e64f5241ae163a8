import fc from "fast-check";
import { expect, test } from "vitest";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { beatListFault, MAX_BEAT_MS, MIN_BEAT_MS, tempoSchema } from "../../../shared/time/tempo-schema.ts";
import { TICK_MS, tickToMs } from "../../../shared/time/ticks.ts";

const beatsPerBar = fc.constantFrom(3, 4);
const steady = fc.record({
  bpm: fc.oneof(fc.integer({ min: 60, max: 180 }), fc.double({ min: 60, max: 180, noNaN: true })),
  beatsPerBar,
});
const gaps = fc.array(fc.double({ min: MIN_BEAT_MS, max: MAX_BEAT_MS, noNaN: true }), { minLength: 2, maxLength: 40 });
const listed = fc.record({
  beats: gaps.map((each) => each.map((_, index) => each.slice(0, index + 1).reduce((a, b) => a + b))),
  beatsPerBar,
});
const maps = fc.oneof(steady, listed).map((tempo) => new TempoMap(tempoSchema.parse(tempo)));
const beats = fc.integer({ min: -50, max: 9000 });

const holds = (...arguments_) => fc.assert(fc.property(...arguments_), { seed: 14, numRuns: 400 });

test("a beat is decided in the one tick that contains it", () => {
  holds(maps, beats, (tempo, beat) => {
    const tick = tempo.tickOf(beat);

    expect(tickToMs(tick) - tempo.msAt(beat)).toBeGreaterThan(-1e-4);
    expect(tickToMs(tick) - tempo.msAt(beat)).toBeLessThan(TICK_MS);
    expect([tick - 1, tick, tick + 1].map((each) => tempo.isBeatTick(each))).toEqual([false, true, false]);
    expect([tempo.beatOf(tick - 1) + 1, tempo.beatOf(tick) + 0, tempo.nextBeat(tick)]).toEqual([beat, beat, beat]);
  });
});

test("beatAt undoes msAt, between beats too", () => {
  holds(maps, beats, fc.integer({ min: 0, max: 99 }), (tempo, beat, hundredths) => {
    expect(tempo.beatAt(tempo.msAt(beat + hundredths / 100))).toBeCloseTo(beat + hundredths / 100, 6);
  });
});

test("whole beats after a beat is a beat, and after any other tick is within the right beat", () => {
  holds(maps, beats, fc.nat(64), fc.nat(11), (tempo, beat, count, ticks) => {
    const tick = tempo.tickOf(beat);

    expect(tempo.tickAfter(tick, count)).toBe(tempo.tickOf(beat + count));
    expect(tempo.tickAfter(tick + ticks, count)).toBeGreaterThanOrEqual(tempo.tickOf(beat + count));
    expect(tempo.tickAfter(tick + ticks, count)).toBeLessThanOrEqual(tempo.tickOf(beat + count + 1));
    expect(tempo.tickAfter(tick + ticks, 0)).toBe(tick + ticks);
  });
});

test("a list counts from its first beat, is filled out to a bar line with its last beat's length, and repeats", () => {
  const tempo = new TempoMap({ beats: [1000, 1400, 2000, 2500, 2800], beatsPerBar: 3 });

  expect([0, 1, 2, 3, 4, 5, 6, 7, 8].map((beat) => tempo.msAt(beat))).toEqual([
    0, 400, 1000, 1500, 1800, 2100, 2400, 2800, 3400,
  ]);
  expect([tempo.countInBeats, tempo.barAt(7), tempo.nextBarBeat(7), tempo.shortestBeatMs]).toEqual([
    3,
    { bar: 2, beat: 1 },
    9,
    300,
  ]);
});

test.each([
  [[0], "at least 2 beats"],
  [[0, "500"], "beat 2 is not a time in ms"],
  [[0, 500, 500], "beat 3 (500) is not later than the one before"],
  [[0, 0.5, 1], "beat 2 (0.5) must come 200 to 10000 ms after"],
  [Array.from({ length: 20_001 }, (_, index) => index * 500), "the limit is 20000"],
])("bad list %# is refused with its cause", (list, cause) => {
  expect(beatListFault(list)).toContain(cause);
  expect(tempoSchema.safeParse({ beats: list, beatsPerBar: 4 }).success).toBe(false);
});
