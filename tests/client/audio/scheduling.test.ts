import { expect, test } from "vitest";
import { Random } from "../../../shared/random.ts";
import { beatsUpTo, NoteLog, heardAs } from "./note-log.ts";

const steady = new NoteLog().runTo(24);
const gapsOf = (times) => times.slice(1).map((time, index) => time - times[index]);

test.each([10, 24, 30, 60, 144])(
  "at %i frames a second, every beat has one kick and no note is lost or doubled",
  (hertz) => {
    const log = new NoteLog().runTo(20, hertz);

    expect(log.timesOf("kick").slice(0, 40)).toEqual(beatsUpTo(0, 19.5));
    expect(heardAs(log.between(0, 20))).toEqual(heardAs(steady.between(0, 20)));
  },
);

test("uneven frames, up to a quarter of a second apart, lose no note", () => {
  const random = new Random(1, "frames");
  const log = new NoteLog();
  for (; log.now < 21; log.now += random.between(0.001, 0.25)) log.update();

  expect(heardAs(log.between(0, 20))).toEqual(heardAs(steady.between(0, 20)));
});

test.each([10, 144])(
  "at %i Hz, a clock correction of 30 ms is followed with no beat bent by more than 2%%",
  (hertz) => {
    const log = new NoteLog().runTo(5, hertz);
    log.origin = 0.03;
    const kicks = log.runTo(12, hertz).timesOf("kick");

    for (const gap of gapsOf(kicks)) expect(Math.abs(gap - 0.5)).toBeLessThan(0.01);
    expect(kicks[22]).toBeCloseTo(11.03, 3);
  },
);

test("a song that runs 0.5% fast is followed within 5 ms", () => {
  const log = new NoteLog();
  for (; log.now < 20; log.now += 1 / 60) {
    log.origin = -0.005 * log.now;
    log.update();
  }

  log.timesOf("kick").forEach((time, beat) => expect(Math.abs(time - beat / 2 / 1.005)).toBeLessThan(0.005));
});

test("timestamps that jitter by 10 ms move no kick by 3 ms", () => {
  const random = new Random(1, "jitter");
  const log = new NoteLog();
  for (; log.now < 20; log.now += 1 / 60) {
    log.origin = random.between(-0.01, 0.01);
    log.update();
  }

  for (const [beat, time] of [...log.timesOf("kick").entries()].slice(4)) {
    expect(Math.abs(time - beat / 2)).toBeLessThan(0.003);
  }
});

test.each([-30.2, -0.8, -0.1, 0.1, 0.4, 0.8, 3.3])("after a jump of %f s, the next kick is on the new beat", (jump) => {
  const log = new NoteLog().runTo(10.3);
  const jumpedAt = log.now;
  log.origin = jump;
  const kicks = log.runTo(15).timesOf("kick");
  const after = kicks.filter((time) => time > jumpedAt);

  expect(after.length).toBeGreaterThanOrEqual(7);
  for (const time of after) expect(Math.abs(Math.sin(2 * Math.PI * (time - jump)))).toBeLessThan(1e-6);
  for (const gap of gapsOf(after)) expect(gap).toBeCloseTo(0.5);
  for (const note of log.notes) expect(note.time).toBeGreaterThan(note.scheduledAt);
});

test("a short jump back repeats no beat that was heard", () => {
  const log = new NoteLog().runTo(10.1);
  log.origin = 0.2;

  expect(log.runTo(12).timesOf("kick").slice(20, 23)).toEqual([10, 10.7, 11.2]);
});

test("after a hidden tab the missed notes are left out, and the song goes on from its present bar", () => {
  const log = new NoteLog().runTo(5);
  log.now = 17.3;
  log.runTo(22);

  expect(log.between(5.4, 17.3)).toEqual([]);
  expect(heardAs(log.between(17.5, 22))).toEqual(heardAs(steady.between(17.5, 22)));
});

test("someone who joins in mid-song hears the same bar as everyone else", () => {
  const log = new NoteLog();
  log.now = 19.2;

  expect(heardAs(log.runTo(23).between(19.25, 23))).toEqual(heardAs(steady.between(19.25, 23)));
});

test("a pause cancels what was scheduled and releases what sounds", () => {
  const log = new NoteLog().runTo(6.3);
  log.scheduler.updateRun(log.frame(), { now: log.now, origin: undefined }, false);

  expect(log.between(log.now, Infinity)).toEqual([]);
  for (const note of log.notes) expect(note.releasedAt).toBeLessThanOrEqual(log.now);
});

test("after a pause the kick counts in for a bar alone, and the theme resumes where the run does", () => {
  const log = new NoteLog().runTo(6.3);
  log.scheduler.updateRun(log.frame(), { now: log.now, origin: undefined }, false);
  // The run resumes on beat 13, which now falls at 26.5 s.
  log.origin = 20;
  log.now = 24.2;
  log.runTo(28, 60, () => log.frame({ playBeat: 13 }));
  const counting = log.between(7, 26.5);

  expect(log.timesOf("kick").filter((time) => time > 7)).toEqual(beatsUpTo(24.5, 28));
  expect(counting.filter((note) => note.instrument === "bell").map(({ time }) => time)).toEqual(beatsUpTo(24.5, 26));
  expect(counting.filter((note) => ["bass", "backing", "lead"].includes(note.channel))).toEqual([]);
  expect(heardAs(log.between(26.625, 28).map((note) => ({ ...note, time: note.time - 20 })))).toEqual(
    heardAs(steady.between(6.625, 8)),
  );
});

test("a retry starts the song again from its count-in", () => {
  const log = new NoteLog().runTo(9.8);
  log.origin = 10;
  log.runTo(14, 60, () => log.frame({ runKey: "retry" }));

  expect(heardAs(log.between(9.85, 14).map((note) => ({ ...note, time: note.time - 10 })))).toEqual(
    heardAs(steady.between(0, 4)),
  );
});
