import type { BeatsPerBar, Tempo } from "./tempo-map.ts";

/** The parts of a mode's own tempo that are replaced. It has `bpm` or `beats`, never both. */
export interface TempoChange {
  readonly bpm?: number | undefined;
  readonly beats?: readonly number[] | undefined;
  readonly beatsPerBar?: BeatsPerBar | undefined;
}

export function changeTempo(own: Tempo, { bpm, beats, beatsPerBar = own.beatsPerBar }: TempoChange): Tempo {
  if (beats) return { beats, beatsPerBar };
  return bpm ? { bpm, beatsPerBar } : { ...own, beatsPerBar };
}
