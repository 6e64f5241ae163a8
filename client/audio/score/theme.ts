import type { ChordName } from "./chords.ts";

/** How hard a section is played. Each part of an arrangement has a pattern for the drives in which it is heard. */
export type Intensity = "calm" | "low" | "mid" | "high" | "boss" | "sting";

export interface ThemeSection {
  readonly name: string;
  readonly intensity: Intensity;
  /** A pattern over each bar's chord: 0 is the root, 1 the third, 2 the fifth and 3 the octave. */
  readonly bass: string;
  /** A chord and its melody, in eighth notes. */
  readonly bars: readonly (readonly [chord: ChordName, melody: string])[];
}

/** A tune, apart from the instruments that play it. */
export interface Theme {
  /** Every note that it may use. */
  readonly scale: string;
  readonly sections: readonly ThemeSection[];
}
