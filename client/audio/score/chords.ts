import { pitchesOf, pitchOf } from "./notation.ts";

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

export type ChordName = keyof typeof CHORDS;
