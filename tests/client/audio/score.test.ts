import { describe, expect, test } from "vitest";
import { arrangeBar, barAt, lengthInBars } from "../../../client/audio/score/arrange.ts";
import { BOSS_THEME } from "../../../client/audio/score/boss-theme.ts";
import { LEVEL1_THEME } from "../../../client/audio/score/level1-theme.ts";
import { pitchesOf, pitchOf, readMelody, readPattern, toneAbove } from "../../../client/audio/score/notation.ts";
import { CALM_THEME, DEFEAT_THEME, VICTORY_THEME } from "../../../client/audio/score/short-themes.ts";
import { CLIMAX_THEME, ROUND_THEMES, UPGRADE_THEME } from "../../../client/audio/score/survival-themes.ts";
import { PHASES } from "../../../shared/protocol/names.ts";

const ROUNDS_THEME = { ...CLIMAX_THEME, sections: ROUND_THEMES.flatMap(({ sections }) => sections) };
const THEMES = {
  LEVEL1_THEME,
  BOSS_THEME,
  CALM_THEME,
  VICTORY_THEME,
  DEFEAT_THEME,
  ROUNDS_THEME,
  CLIMAX_THEME,
  UPGRADE_THEME,
};
const barsOf = (theme) => Array.from({ length: lengthInBars(theme) }, (_, bar) => bar);

test("a note's name gives its MIDI number", () => {
  expect(pitchesOf("A4 C4 Bb1 F#5 Eb")).toEqual([69, 60, 34, 78, 3]);
});

test("a dash holds a note and a dot is a rest", () => {
  expect(readMelody("D5 - - A4 . . C5 -")).toEqual([
    { symbol: "D5", step: 0, steps: 6 },
    { symbol: "A4", step: 6, steps: 2 },
    { symbol: "C5", step: 12, steps: 4 },
  ]);
});

test("a misspelt note and a bar of the wrong length are refused by name", () => {
  expect(() => pitchOf("H4")).toThrow('"H4" is not a note');
  expect(() => readPattern("x... x... x... x..", 0)).toThrow("does not fill a bar");
});

test("chord tones are counted upward from a pitch", () => {
  const tones = [0, 1, 2, 3].map((count) => toneAbove(pitchesOf("D F A"), pitchOf("G3"), count));

  expect(tones).toEqual(pitchesOf("A3 D4 F4 A4"));
});

test.each([LEVEL1_THEME, BOSS_THEME, ROUND_THEMES.at(-1), CLIMAX_THEME])(
  "a fight's theme has at least 32 bars, in sections that all differ",
  (theme) => {
    expect(lengthInBars(theme)).toBeGreaterThanOrEqual(32);
    expect(new Set(theme.sections.map(({ bars }) => String(bars))).size).toBe(theme.sections.length);
    for (const { bars } of theme.sections) expect(bars).toHaveLength(8);
  },
);

test("Level 1's melody is pentatonic", () => {
  const notes = barsOf(LEVEL1_THEME).flatMap((bar) => readMelody(barAt(LEVEL1_THEME, bar).melody));

  expect(new Set(notes.map(({ symbol }) => pitchOf(symbol) % 12))).toEqual(new Set(pitchesOf("D F G A C")));
});

describe.each(Object.entries(THEMES))("%s", (_name, theme) => {
  test.each(PHASES)("keeps every note in its key in the %s", (phase) => {
    const scale = pitchesOf(theme.scale);
    const notes = barsOf(theme).flatMap((bar) => arrangeBar(theme, bar, phase));

    expect(notes.filter(({ pitch }) => pitch !== undefined && !scale.includes(pitch % 12))).toEqual([]);
  });

  test("has the same melody, bass line and chords in both eras, with no Groove", () => {
    const line = (bar, phase, name) =>
      arrangeBar(theme, bar, phase)
        .filter(({ instrument, layer }) => instrument === name && layer === 0)
        .map(({ step, pitch }) => [step, pitch]);
    const pairs = { flute: "sawLead", lute: "sawBass", reeds: "sawPad" };

    for (const bar of barsOf(theme)) {
      for (const [past, future] of Object.entries(pairs)) {
        expect(line(bar, "past", past)).not.toEqual([]);
        expect(line(bar, "future", future)).toEqual(line(bar, "past", past));
      }
    }
  });

  test("holds no melody note for a beat and a half a semitone above a tone of its chord", () => {
    const clashes = barsOf(theme).filter((bar) => {
      const { melody, chord } = barAt(theme, bar);
      return readMelody(melody).some(
        ({ symbol, steps }) => steps >= 6 && chord.triad.includes((pitchOf(symbol) - 1) % 12),
      );
    });

    expect(clashes).toEqual([]);
  });
});
