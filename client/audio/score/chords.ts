import { OCTAVE, pitchesOf, pitchOf } from "./notation.ts";

export interface Chord {
  /** The MIDI number of the bass note. */
  readonly root: number;
  /** The pitch classes of its three notes. */
  readonly triad: readonly number[];
  /** The notes of the pentatonic scale that sit well on this chord, for plucked strings. */
  readonly strings: readonly number[];
}

const chord = (root: string, triad: string, strings: string): Chord => ({
  root: pitchOf(root),
  triad: pitchesOf(triad),
  strings: pitchesOf(strings),
});

/** These chords of the home key have their strings chosen to suit it. */
export const CHORDS = {
  Dm: chord("D2", "D F A", "D F A C"),
  F: chord("F2", "F A C", "F G A C"),
  Gm: chord("G2", "G Bb D", "G C D F"),
  Am: chord("A1", "A C E", "A C D G"),
  Bb: chord("Bb1", "Bb D F", "D F G C"),
  C: chord("C2", "C E G", "C D G A"),
  // These have the raised sixth of D Dorian.
  G: chord("G2", "G B D", "G A B D"),
  Em: chord("E2", "E G B", "E G B D"),
  // This has the leading note of D minor.
  A: chord("A1", "A C# E", "A C# E G"),
  // These have the flat second of D Phrygian, and the third of D major.
  Eb: chord("Eb2", "Eb G Bb", "Eb G Bb D"),
  Cm: chord("C2", "C Eb G", "C Eb G Bb"),
  D: chord("D2", "D F# A", "D E F# A"),
};

/** Each quality's triad, in semitones above the root. */
const TRIADS = { "": [0, 4, 7], m: [0, 3, 7], dim: [0, 3, 6], sus: [0, 5, 7] };
const LOWEST_ROOT = pitchOf("A1");

type Root = `${"A" | "B" | "C" | "D" | "E" | "F" | "G"}${"" | "b" | "#"}`;
export type ChordName = `${Root}${keyof typeof TRIADS}`;

/** Its strings are its triad, since any other note might be out of the theme's key. */
function spell(name: ChordName): Chord {
  const rootName = /^.[b#]?/.exec(name)?.[0] ?? name;
  const root = LOWEST_ROOT + ((pitchOf(`${rootName}3`) - LOWEST_ROOT) % OCTAVE);
  const triad = TRIADS[name.slice(rootName.length) as keyof typeof TRIADS].map((above) => (root + above) % OCTAVE);
  return { root, triad, strings: triad };
}

const known: Partial<Record<ChordName, Chord>> = { ...CHORDS };

export const chordOf = (name: ChordName): Chord => (known[name] ??= spell(name));
