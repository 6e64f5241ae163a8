import type { Channel, Note } from "../note.ts";
import type { Chord } from "../score/chords.ts";
import { pitchOf, toneAbove } from "../score/notation.ts";
import type { InstrumentName } from "../synth/instruments.ts";
import type { CrowdKind } from "./cue-limiter.ts";

/** One sound within a cue. */
export type Touch = readonly [
  instrument: InstrumentName,
  level: number,
  options?: {
    readonly pitch?: string;
    /** Moves the pitch up onto the current chord: 0 is the first of its tones at or above `pitch`. */
    readonly tone?: number;
    /** Seconds into the cue. */
    readonly after?: number;
    readonly hold?: number;
  },
];

export type SoundCue = readonly Touch[];

/** A cue as one listener hears it. */
export interface PlacedCue {
  readonly cue: SoundCue;
  readonly level: number;
  readonly pan: number;
  /** Added to every `tone`. */
  readonly climb: number;
  /** It is about the player or a danger, so it takes another's voice when none is free. */
  readonly urgent: boolean;
  /** On the plane, it shares a few places in each beat with the others of this kind. */
  readonly crowd?: CrowdKind;
}

export const centred = (cue: SoundCue): PlacedCue => ({ cue, level: 1, pan: 0, climb: 0, urgent: true });

export function notesOfCue(placed: PlacedCue, chord: Chord, channel: Channel): (Note & { readonly after: number })[] {
  return placed.cue.map(([instrument, level, { pitch: name, tone, after = 0, hold } = {}]) => {
    const written = name === undefined ? undefined : pitchOf(name);
    const pitch =
      written === undefined || tone === undefined ? written : toneAbove(chord.triad, written, tone + placed.climb);
    return { instrument, channel, pitch, hold, after, level: level * placed.level, pan: placed.pan };
  });
}

/** Tones of the chord, one after another. */
export const arpeggio = (
  instrument: InstrumentName,
  level: number,
  pitch: string,
  tones: number[],
  gap: number,
): SoundCue => tones.map((tone, index) => [instrument, level, { pitch, tone, after: index * gap }]);
