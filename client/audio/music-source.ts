import type { Note } from "./note.ts";
import type { Chord } from "./score/chords.ts";
import type { StepNotes } from "./sequencer.ts";
import type { StepGrid } from "./step-grid.ts";

/**
 * Each track has its own sequencer, so that rescheduling one never disturbs the others. `beatCues` are the cues that
 * must fall on the grid, such as the count-in and an anchor's approach.
 */
export const TRACKS = ["kick", "theme", "beatCues"] as const;

/** Tells what each track plays at any step. */
export interface MusicSource extends Record<(typeof TRACKS)[number], (step: number) => StepNotes> {
  readonly grid: StepGrid;
  chordAt(step: number): Chord;
}

/** Notes that are played over whatever still sounds. */
export const added = (notes: readonly Note[]): StepNotes => ({ notes, releasesEarlier: false });

export const NO_NOTES = added([]);
