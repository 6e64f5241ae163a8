import { msToTicks } from "../../../shared/time/ticks.ts";
import type { MixerChannel, Note } from "../note.ts";
import type { Chord } from "../score/chords.ts";
import { pitchOf, STEPS_PER_BEAT, toneAbove } from "../score/notation.ts";
import { SLOWEST_BEAT_SECONDS, type StepGrid } from "../step-grid.ts";
import type { InstrumentName } from "../synth/instruments.ts";
import type { CueCategory } from "./cue-limiter.ts";

/** A change in the view that is older than this, as after a hidden tab, makes no sound. */
export const STALE_TICKS = msToTicks(250);

/** One note of a cue. Its times are in beats, so that it follows the tempo. */
export type CueNote = readonly [
  instrument: InstrumentName,
  level: number,
  options?: {
    /** A note's name, such as `Bb4`. */
    readonly pitch?: string;
    /** Moves the pitch up onto the current chord: 0 is the first of its tones at or above `pitch`. */
    readonly tone?: number;
    /** Beats from the start of the cue. */
    readonly after?: number;
    /** A further delay that ignores the tempo, to match something that the simulation times in ms. */
    readonly delayMs?: number;
    /** Beats until the note is released. */
    readonly hold?: number;
    /** Beats that the sample is stretched to fill, so that a riser ends on its target. For unpitched instruments. */
    readonly stretch?: number;
  },
];

/** A sound effect: a few notes that are played together. */
export type SoundCue = readonly CueNote[];

/** A cue with the gain and pan that the player hears it at. */
export interface PlacedCue {
  readonly cue: SoundCue;
  readonly level: number;
  readonly pan: number;
  /** Added to the `tone` of each of its notes. */
  readonly toneOffset: number;
  /** It is about the player or a danger, so it steals another cue's voice when none is free. */
  readonly isPriority: boolean;
  /** In a top-down run, only a few cues of each category play in a beat. A cue with no category always plays. */
  readonly category?: CueCategory;
}

/** Where in the music a cue starts, which sets its pitches and its timing. */
export interface MusicPosition {
  readonly grid: StepGrid;
  /** May be fractional. */
  readonly step: number;
  readonly chord: Chord;
}

export interface DelayedNote extends Note {
  /** Seconds from the start of the cue. */
  readonly delay: number;
}

export const centred = (cue: SoundCue): PlacedCue => ({ cue, level: 1, pan: 0, toneOffset: 0, isPriority: true });

/** Tones of the chord, one after another and `gapBeats` apart. */
export const arpeggio = (
  instrument: InstrumentName,
  level: number,
  pitch: string,
  tones: number[],
  gapBeats: number,
): SoundCue => tones.map((tone, index) => [instrument, level, { pitch, tone, after: index * gapBeats }]);

export function notesOfCue(
  placed: PlacedCue,
  { grid, step, chord }: MusicPosition,
  channel: MixerChannel = "effects",
): DelayedNote[] {
  const mapSeconds = (from: number, beats: number): number =>
    grid.secondsFrom(step + from * STEPS_PER_BEAT, beats * STEPS_PER_BEAT);
  // A hit must still sound like one hit in a beat that lasts for seconds, so a fraction of a beat has a limit.
  const seconds = (from: number, beats: number): number =>
    Math.min(mapSeconds(from, beats), beats < 1 ? beats * SLOWEST_BEAT_SECONDS : Infinity);
  return placed.cue.map(([instrument, level, { pitch: name, tone, after = 0, delayMs = 0, hold, stretch } = {}]) => {
    const written = name === undefined ? undefined : pitchOf(name);
    const isOnChord = written !== undefined && tone !== undefined;
    return {
      instrument,
      channel,
      pitch: isOnChord ? toneAbove(chord.triad, written, tone + placed.toneOffset) : written,
      level: level * placed.level,
      pan: placed.pan,
      delay: seconds(0, after) + delayMs / 1000,
      hold: hold && seconds(after, hold),
      stretch: stretch && mapSeconds(after, stretch),
    };
  });
}
