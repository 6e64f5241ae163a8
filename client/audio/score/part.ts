import type { Channel, Note } from "../note.ts";
import type { InstrumentName } from "../synth/instruments.ts";
import type { Intensity } from "./theme.ts";

/** How many layers Groove can add to the band. */
export const LAYERS = 3;

type Patterns = Partial<Record<Intensity, string>>;

/** What a part plays. */
type Line =
  /** `X` is a full stroke, `x` a medium one and `o` a ghost. */
  | { readonly plays: "drum"; readonly patterns: Patterns; readonly pitch?: string }
  /** Digits count the chord's tones upward from the pitch `from`. */
  | { readonly plays: "triad" | "strings"; readonly patterns: Patterns; readonly from: string }
  /** Any symbol sounds the whole triad, voiced upward from the pitch `from`. */
  | { readonly plays: "chord"; readonly patterns: Patterns; readonly from: string }
  /** In every section, unless `drives` says in which. */
  | { readonly plays: "melody"; readonly octaves?: number; readonly intensities?: readonly Intensity[] }
  | { readonly plays: "bass" };

/** One player in an arrangement. */
export type Part = Line & {
  readonly instrument: InstrumentName;
  readonly channel: Channel;
  readonly level: number;
  /** A chord is spread this far to both sides. */
  readonly pan?: number;
  /** It joins when Groove reaches this layer, from 1 to `LAYERS`. */
  readonly layer?: number;
  /** It plays only in this bar of each section. */
  readonly bar?: "first" | "last";
  /** Its notes ring out, however long they are written. A drum's always do. */
  readonly rings?: boolean;
};

export interface Arrangement {
  readonly parts: readonly Part[];
  /** Played on the beat of a flip into this era. */
  readonly entrance: readonly Note[];
}
