import type { InstrumentName } from "./synth/instruments.ts";

/** The mixer input that a note enters. `bass`, `backing` and `lead` are ducked under `kick`. */
export type MixerChannel = "kick" | "bass" | "backing" | "lead" | "effects" | "interface";

export interface Note {
  readonly instrument: InstrumentName;
  readonly channel: MixerChannel;
  /** Linear gain. */
  readonly level: number;
  /** A MIDI number. Without one, the instrument sounds at its own pitch. */
  readonly pitch?: number;
  /** From −1 (left) to 1 (right). */
  readonly pan?: number;
  /** Seconds until the note is released. Without it, the sample plays to its end. */
  readonly hold?: number;
  /** The sample is sped up, slowed or delayed so that it ends this many seconds after the note's time. */
  readonly stretch?: number;
}

/** A note that has been scheduled. */
export interface Voice {
  /** Cancels a note that has not begun. */
  cancel(): void;
  /** Starts the note's release early, at this time. */
  release(time: number): void;
  readonly endTime: number;
}

/** Times are in seconds on the audio context's clock. */
export interface NotePlayer {
  play(note: Note, time: number): Voice;
}
