/** A step is a sixteenth note. */
export const STEPS_PER_BEAT = 4;
export const OCTAVE = 12;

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

export interface WrittenNote {
  /** A note's name, a chord tone's digit or a drum stroke. */
  readonly symbol: string;
  /** Counted from the start of the bar. */
  readonly step: number;
  /** Its length. */
  readonly steps: number;
}

/** Spreads symbols evenly over one bar. `-` holds the note before it, and `.` is a rest. */
function readBar(symbols: readonly string[], beatsPerBar: number): WrittenNote[] {
  const width = (beatsPerBar * STEPS_PER_BEAT) / symbols.length;
  if (!Number.isInteger(width)) throw new Error(`"${symbols.join(" ")}" does not fill a bar of ${beatsPerBar} beats`);
  return symbols.flatMap((symbol, index) => {
    if (symbol === "-" || symbol === ".") return [];
    let end = index + 1;
    while (symbols[end] === "-") end++;
    return { symbol, step: index * width, steps: (end - index) * width };
  });
}

/** Reads a bar of melody, which is note names with spaces between them. */
export const readMelody = (bar: string, beatsPerBar: number): WrittenNote[] =>
  readBar(bar.trim().split(/ +/), beatsPerBar);

/** Reads one bar of a pattern, which has a character for each step. Spaces are ignored, and bars between `|` alternate. */
export function readPattern(pattern: string, bar: number, beatsPerBar: number): WrittenNote[] {
  const bars = pattern.replaceAll(" ", "").split("|");
  return readBar(bars[bar % bars.length]?.split("") ?? [], beatsPerBar);
}
