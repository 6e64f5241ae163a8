import { pitchesOf, pitchOf } from "./notation.ts";

export interface Chord {
  /** The bass's pitch. */
  readonly root: number;
  /** Pitch classes. */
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
  // Survival raises the sixth.
  G: chord("G2", "G B D", "G A B D"),
  Em: chord("E2", "E G B", "E G B D"),
  // The boss flattens the second degree, and victory raises the third.
  Eb: chord("Eb2", "Eb G Bb", "Eb G Bb D"),
  Cm: chord("C2", "C Eb G", "C Eb G Bb"),
  D: chord("D2", "D F# A", "D E F# A"),
};

export type ChordName = keyof typeof CHORDS;
