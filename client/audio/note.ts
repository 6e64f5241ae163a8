import type { InstrumentName } from "./synth/instruments.ts";

/** Where a note enters the mix. `pulse` is the kick alone, and `bass`, `band` and `lead` duck under it. */
export type Channel = "pulse" | "bass" | "band" | "lead" | "effects" | "interface";

export interface Note {
  readonly instrument: InstrumentName;
  readonly channel: Channel;
  readonly level: number;
  /** A MIDI number. Without one, the instrument sounds at its own pitch. */
  readonly pitch?: number;
  /** From −1, left, to 1. */
  readonly pan?: number;
  /** Seconds until it is let go. Without it, the note rings out. */
  readonly hold?: number;
}

export interface Voice {
  /** Calls off a note that has not begun. */
  cancel(): void;
  /** Lets go early, at this time. */
  release(time: number): void;
  readonly endTime: number;
}

/** Times are in seconds on the audio context's clock. */
export interface NotePlayer {
  play(note: Note, time: number): Voice;
}
