import type { Phase } from "../../../shared/protocol/names.ts";
import type { Note } from "../note.ts";
import type { StepGrid } from "../step-grid.ts";
import { arrangeBar } from "./arrange.ts";
import type { Chord } from "./chords.ts";
import { barAt, type Theme } from "./theme.ts";

/** A note is released this long before its written end, so that repeated notes are heard apart. */
const NOTE_GAP_SECONDS = 0.03;

/** A theme that is playing, and how it is arranged. */
export interface ThemePlayback {
  readonly theme: Theme;
  /** The step of the song on which the theme's first bar began. */
  readonly startStep: number;
  readonly phase: Phase;
  /** How many of Groove's layers play. */
  readonly layers: number;
}

const barNumberAt = ({ startStep }: ThemePlayback, grid: StepGrid, step: number): number =>
  Math.floor((step - startStep) / grid.stepsPerBar);

export const chordAt = (playback: ThemePlayback, grid: StepGrid, step: number): Chord =>
  barAt(playback.theme, barNumberAt(playback, grid, step)).chord;

/** The notes that start on a step of the song. With `resumesHeld`, notes held from earlier in the bar start again too. */
export function notesAt(playback: ThemePlayback, grid: StepGrid, step: number, resumesHeld: boolean): Note[] {
  const { theme, startStep, phase, layers } = playback;
  const bar = barNumberAt(playback, grid, step);
  const stepInBar = step - startStep - bar * grid.stepsPerBar;
  const notes: Note[] = [];
  for (const note of arrangeBar(theme, bar, phase, grid.beatsPerBar)) {
    if (note.layer > layers || note.step > stepInBar) continue;
    const stepsLeft = note.step + (note.steps ?? 1) - stepInBar;
    if (note.step < stepInBar && !(resumesHeld && stepsLeft > 0)) continue;
    notes.push(note.steps ? { ...note, hold: grid.secondsFrom(step, stepsLeft) - NOTE_GAP_SECONDS } : note);
  }
  return notes;
}
