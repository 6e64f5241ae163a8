import { BEAT_MS, BEATS_PER_BAR, TICKS_PER_BEAT } from "../../../shared/time/ticks.ts";

/** A step is a sixteenth note. */
export const STEPS_PER_BEAT = 4;
export const STEPS_PER_BAR = STEPS_PER_BEAT * BEATS_PER_BAR;
export const STEP_MS = BEAT_MS / STEPS_PER_BEAT;
export const STEP_SECONDS = STEP_MS / 1000;
export const OCTAVE = 12;

export const roundUp = (step: number, unit: number): number => Math.ceil(step / unit) * unit;
export const stepOfTick = (tick: number): number => Math.ceil(tick / (TICKS_PER_BEAT / STEPS_PER_BEAT));

const LETTERS: Partial<Record<string, number>> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS: Partial<Record<string, number>> = { b: -1, "#": 1 };

/** The MIDI number of a name such as `Bb4`. Without an octave it gives the pitch class. */
export function pitchOf(name: string): number {
  const [, letter = "", accidental = "", octave] = /^([A-G])([b#]?)(\d)?$/.exec(name) ?? [];
  const natural = LETTERS[letter];
  if (natural === undefined) throw new Error(`"${name}" is not a note`);
  return natural + (ACCIDENTALS[accidental] ?? 0) + (octave === undefined ? 0 : (Number(octave) + 1) * OCTAVE);
}

export const pitchesOf = (names: string): number[] => names.split(" ").map(pitchOf);

/** Counts upward through a set of pitch classes: tone 0 is the first of them at or above `from`. */
export function toneAbove(classes: readonly number[], from: number, count: number): number {
  let pitch = from - 1;
  for (let passed = -1; passed < count;) if (classes.includes(++pitch % OCTAVE)) passed++;
  return pitch;
}

export interface Stroke {
  readonly symbol: string;
  /** From the start of the bar. */
  readonly step: number;
  readonly steps: number;
}

/** Spreads symbols evenly over one bar. `-` holds the one before it and `.` is a rest. */
function readBar(symbols: readonly string[]): Stroke[] {
  const width = STEPS_PER_BAR / symbols.length;
  if (!Number.isInteger(width)) throw new Error(`"${symbols.join(" ")}" does not fill a bar`);
  return symbols.flatMap((symbol, index) => {
    if (symbol === "-" || symbol === ".") return [];
    let end = index + 1;
    while (symbols[end] === "-") end++;
    return { symbol, step: index * width, steps: (end - index) * width };
  });
}

/** A bar of melody: note names with spaces between them. */
export const readMelody = (bar: string): Stroke[] => readBar(bar.trim().split(/ +/));

/** One bar of a pattern, with a character for each step. Spaces only mark the beats, and bars between `|` take turns. */
export function readPattern(pattern: string, bar: number): Stroke[] {
  const bars = pattern.replaceAll(" ", "").split("|");
  return readBar(bars[bar % bars.length]?.split("") ?? []);
}
