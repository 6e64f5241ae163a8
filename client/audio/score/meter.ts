import { STEPS_PER_BEAT, type WrittenNote } from "./notation.ts";

/** The third beat is the one that comes and goes, so that a bar keeps its downbeat, its backbeat and its pickup. */
const EDIT_STEP = 2 * STEPS_PER_BEAT;

/**
 * Adapts one bar to the other meter. From four beats to three, the third is cut out: a note across the cut is shortened,
 * and one that lies within it is dropped. From three to four, the second beat's last note is held for one more beat.
 */
export function convertMeter(notes: readonly WrittenNote[], fromBeats: number, toBeats: number): WrittenNote[] {
  const shift = (toBeats - fromBeats) * STEPS_PER_BEAT;
  const moved = (step: number): number => (step < EDIT_STEP ? step : Math.max(EDIT_STEP, step + shift));
  return notes
    .map(({ symbol, step, steps }) => ({ symbol, step: moved(step), steps: moved(step + steps) - moved(step) }))
    .filter(({ steps }) => steps > 0);
}
