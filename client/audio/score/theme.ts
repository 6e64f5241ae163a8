import type { Phase } from "../../../shared/protocol/names.ts";
import { chordOf, type Chord, type ChordName } from "./chords.ts";
import type { Arrangement } from "./part.ts";

/** How hard a section is played. Each part of an arrangement has a pattern for the intensities at which it is heard. */
export type Intensity = "calm" | "low" | "mid" | "high" | "boss" | "sting";

export interface ThemeSection {
  readonly name: string;
  readonly intensity: Intensity;
  /** A pattern over each bar's chord: 0 is the root, 1 the third, 2 the fifth and 3 the octave. */
  readonly bass: string;
  /** Each bar's chord and melody. The melody's symbols are spread evenly over the bar. */
  readonly bars: readonly (readonly [chord: ChordName, melody: string])[];
}

/** A melody, a bass line and chords. An arrangement supplies the instruments and the other parts. */
export interface Theme {
  /** The pitch classes that its notes and chords may use. */
  readonly scale: string;
  /** The meter that it is written in, 4 unless stated. It is adapted to a run in the other meter. */
  readonly beatsPerBar?: 3 | 4;
  /** The kick's gain in a level that has this theme as its `music`. A quiet theme wants less than the usual 0.68. */
  readonly kickLevel?: number;
  /** Groove adds no layers to it, as suits the music between fights. */
  readonly ignoresGroove?: boolean;
  /** Its own instruments and parts, with patterns in its own meter. Without them it has the standard arrangements. */
  readonly arrangements?: Readonly<Record<Phase, Arrangement>>;
  readonly sections: readonly ThemeSection[];
}

export interface ThemeBar {
  readonly section: ThemeSection;
  /** The bar's index within its section. */
  readonly index: number;
  readonly chord: Chord;
  readonly melody: string;
}

export const lengthInBars = (theme: Theme): number => theme.sections.reduce((sum, { bars }) => sum + bars.length, 0);

/** A theme repeats without end, in both directions. */
export function barAt(theme: Theme, number: number): ThemeBar {
  const length = lengthInBars(theme);
  let index = ((number % length) + length) % length;
  for (const section of theme.sections) {
    const bar = section.bars[index];
    if (bar) return { section, index, chord: chordOf(bar[0]), melody: bar[1] };
    index -= section.bars.length;
  }
  throw new RangeError(`There is no bar ${number}`);
}
