import "../all-content.ts";
import { describe, expect, test } from "vitest";
import { CONTENT_SOUNDS } from "../../../client/audio/content-sounds.ts";
import { arrangeBar, arrangementOf, arrangePart } from "../../../client/audio/score/arrange.ts";
import { chordOf } from "../../../client/audio/score/chords.ts";
import { convertMeter } from "../../../client/audio/score/meter.ts";
import { pitchesOf, pitchOf, readMelody, readPattern, toneAbove } from "../../../client/audio/score/notation.ts";
import { barAt, lengthInBars } from "../../../client/audio/score/theme.ts";
import { PHASES } from "../../../shared/protocol/names.ts";
import { WALTZ } from "./waltz.ts";

const THEMES = Object.fromEntries(CONTENT_SOUNDS.music);
const METERS = [3, 4];
const barsOf = (theme) => Array.from({ length: lengthInBars(theme) }, (_, bar) => bar);

test("a note's name gives its MIDI number", () => {
  expect(pitchesOf("A4 C4 Bb1 F#5 Eb")).toEqual([69, 60, 34, 78, 3]);
});

test("a dash holds a note and a dot is a rest", () => {
  expect(readMelody("D5 - - A4 . . C5 -", 4)).toEqual([
    { symbol: "D5", step: 0, steps: 6 },
    { symbol: "A4", step: 6, steps: 2 },
    { symbol: "C5", step: 12, steps: 4 },
  ]);
});

test("a misspelt note and a bar of the wrong length are refused by name", () => {
  expect(() => pitchOf("H4")).toThrow('"H4" is not a note');
  expect(() => readPattern("x... x... x... x..", 0, 4)).toThrow("does not fill a bar of 4 beats");
  expect(() => readMelody("D5 - - A4 C5 - D5 -", 3)).toThrow("does not fill a bar of 3 beats");
});

test.each([
  ["D5 - - A4 C5 - D5 -", "D5 - - A4 D5 -"],
  ["F5 - D5 C5 D5 - - -", "F5 - D5 C5 D5 -"],
  ["D5 - - - - - . A4", "D5 - - - . A4"],
  ["A4 E5", "A4 - E5"],
])("from four beats to three, the third is cut out: %s", (four, three) => {
  expect(convertMeter(readMelody(four, 4), 4, 3)).toEqual(readMelody(three, 3));
});

test.each([
  ["D5 F5 A5", "D5 F5 - A5"],
  ["D5 - . . E5 F5", "D5 - . . . . E5 F5"],
  ["D5 - -", "D5 - - -"],
])("from three beats to four, the second is held: %s", (three, four) => {
  expect(convertMeter(readMelody(three, 3), 3, 4)).toEqual(readMelody(four, 4));
});

test("chord tones are counted upward from a pitch", () => {
  const tones = [0, 1, 2, 3].map((count) => toneAbove(pitchesOf("D F A"), pitchOf("G3"), count));

  expect(tones).toEqual(pitchesOf("A3 D4 F4 A4"));
});

test.each([THEMES.level1, THEMES.boss, THEMES.tides4, THEMES.tides5, THEMES.ascent])(
  "a fight's theme has at least 32 bars, in sections that all differ",
  (theme) => {
    expect(lengthInBars(theme)).toBeGreaterThanOrEqual(32);
    expect(new Set(theme.sections.map(({ bars }) => String(bars))).size).toBe(theme.sections.length);
    for (const { bars } of theme.sections) expect(bars).toHaveLength(8);
  },
);

test.each([
  ["F#m", "F#2", "F# A C#"],
  ["Ab", "Ab2", "Ab C Eb"],
  ["Bdim", "B1", "B D F"],
  ["Asus", "A1", "A D E"],
])("the chord %s is spelt from its name", (name, root, triad) => {
  expect(chordOf(name)).toMatchObject({ root: pitchOf(root), triad: pitchesOf(triad) });
});

test("a theme's own arrangement is written in its meter, and a part keeps to the sections that it names", () => {
  const part = { instrument: "clap", channel: "backing", level: 1, plays: "drum", patterns: ".... X... X..." };
  const past = { entrance: [], parts: [part, { ...part, instrument: "anvil", sections: ["Another"] }] };
  const notes = arrangeBar({ ...WALTZ, arrangements: { past, future: past } }, 0, "past", 3);

  expect(notes.map(({ instrument, step }) => `${instrument} ${step}`)).toEqual(["clap 4", "clap 8"]);
});

test("Level 1's melody is pentatonic", () => {
  const notes = barsOf(THEMES.level1).flatMap((bar) => readMelody(barAt(THEMES.level1, bar).melody, 4));

  expect(new Set(notes.map(({ symbol }) => pitchOf(symbol) % 12))).toEqual(new Set(pitchesOf("D F G A C")));
});

describe.each(Object.entries({ ...THEMES, "a theme in three": WALTZ }))("%s", (_name, theme) => {
  test.each(PHASES)("keeps every note in its key in the %s", (phase) => {
    const scale = pitchesOf(theme.scale);
    const notes = barsOf(theme).flatMap((bar) => arrangeBar(theme, bar, phase, 4));

    expect(notes.filter(({ pitch }) => pitch !== undefined && !scale.includes(pitch % 12))).toEqual([]);
  });

  test.each(METERS)("in %i-time, has the same melody, bass line and chords in both phases, in every bar", (beats) => {
    const line = (bar, phase, plays) => {
      const parts = arrangementOf(theme, phase).parts.filter((part) => part.plays === plays && !part.layer);
      const notes = parts.flatMap((part) => arrangePart(part, theme, barAt(theme, bar), beats));
      // A theme's own arrangements may each give the chords a rhythm, and any part an octave.
      if (!theme.arrangements) return new Set(notes.map(({ step, pitch }) => `${step} ${pitch}`));
      return new Set(notes.map(({ step, pitch }) => `${plays === "chord" ? "" : step} ${pitch % 12}`));
    };

    for (const bar of barsOf(theme)) {
      for (const plays of ["melody", "bass", "chord"]) {
        expect(line(bar, "past", plays).size, `${plays} in bar ${bar}`).toBeGreaterThan(0);
        expect(line(bar, "future", plays)).toEqual(line(bar, "past", plays));
      }
    }
  });

  test.each(METERS)("in %i-time, keeps every note within its bar, and has the bass on each downbeat", (beats) => {
    for (const bar of barsOf(theme)) {
      const notes = PHASES.flatMap((phase) => arrangeBar(theme, bar, phase, beats));

      expect(Math.max(...notes.map(({ step, steps = 1 }) => step + steps))).toBeLessThanOrEqual(4 * beats);
      expect(notes.filter(({ step, channel }) => step === 0 && channel === "bass")).not.toEqual([]);
    }
  });

  test("holds no melody note for a beat and a half a semitone above a tone of its chord", () => {
    const clashes = barsOf(theme).filter((bar) => {
      const { melody, chord } = barAt(theme, bar);
      return readMelody(melody, theme.beatsPerBar ?? 4).some(
        ({ symbol, steps }) => steps >= 6 && chord.triad.includes((pitchOf(symbol) - 1) % 12),
      );
    });

    expect(clashes).toEqual([]);
  });
});

describe.each(Object.entries({ ...THEMES, "a theme in three": WALTZ }).filter(([, theme]) => !theme.arrangements))(
  "%s, in the standard arrangement",
  (_name, theme) => {
    test.each(METERS)("in %i-time, holds the standard chord through each bar", (beats) => {
      for (const bar of barsOf(theme)) {
        const chords = arrangeBar(theme, bar, "past", beats).filter(
          ({ instrument, layer }) => instrument === "reeds" && !layer,
        );

        expect(chords[0].step).toBe(0);
        expect(chords.at(-1).step + chords.at(-1).steps).toBe(4 * beats);
      }
    });
  },
);
