import type { MixerChannel, Note } from "../note.ts";
import type { InstrumentName } from "../synth/instruments.ts";
import type { Intensity } from "./theme.ts";

/** How many layers Groove can add to the music. */
export const GROOVE_LAYERS = 3;
/** The beats to a bar in which the standard arrangements are written. */
export const ARRANGEMENT_BEATS = 4;

/** A pattern for each intensity at which the part is heard, or one for them all. */
type Patterns = string | Partial<Record<Intensity, string>>;

/** What a part plays. */
type PartSource =
  /** `X` is a full stroke, `x` a medium one and `o` a ghost note. */
  | { readonly plays: "drum"; readonly patterns: Patterns; readonly pitch?: string }
  /** Digits count the chord's tones upward from the pitch `from`. */
  | { readonly plays: "triad" | "strings"; readonly patterns: Patterns; readonly from: string }
  /** Any symbol sounds the whole triad, voiced upward from the pitch `from`. */
  | { readonly plays: "chord"; readonly patterns: Patterns; readonly from: string }
  /** The melody is played in every section, unless `intensities` says in which. */
  | { readonly plays: "melody"; readonly octaves?: number; readonly intensities?: readonly Intensity[] }
  | { readonly plays: "bass"; readonly octaves?: number };

/** One instrument's part in an arrangement. */
export type ArrangementPart = PartSource & {
  readonly instrument: InstrumentName;
  readonly channel: MixerChannel;
  readonly level: number;
  /** A chord's notes are spread this far to both sides. */
  readonly pan?: number;
  /** The part joins when Groove reaches this layer, from 1 to `GROOVE_LAYERS`. */
  readonly layer?: number;
  /** The part plays only in the sections that have these names. */
  readonly sections?: readonly string[];
  /** The part plays only in this bar of each section. */
  readonly bar?: "first" | "last";
  /** Its samples play to their end, however long the notes are written. A drum's always do. */
  readonly ringsOut?: boolean;
};

export interface Arrangement {
  readonly parts: readonly ArrangementPart[];
  /** These notes are played on the beat of a flip into this arrangement's phase. */
  readonly entrance: readonly Note[];
}
