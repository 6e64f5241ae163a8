import { scaledBpm } from "./tempo-changes.ts";
import type { BeatsPerBar, Tempo } from "./tempo-map.ts";

/** The parts of a mode's own tempo that are replaced. It has `bpm` or `beats`, never both. */
export interface TempoChange {
  readonly bpm?: number | undefined;
  readonly beats?: readonly number[] | undefined;
  readonly beatsPerBar?: BeatsPerBar | undefined;
}

/** A tempo or a song that is given stays as it is, whatever changes the level would make. */
export function changeTempo(own: Tempo, { bpm, beats, beatsPerBar = own.beatsPerBar }: TempoChange): Tempo {
  if (beats) return { beats, beatsPerBar };
  return bpm ? { bpm, beatsPerBar } : { ...own, beatsPerBar };
}

/** The same music at a share of its speed, with every change of tempo that the run makes. */
export function scaleTempo(tempo: Tempo, share: number): Tempo {
  const { beatsPerBar } = tempo;
  if ("beats" in tempo) return { beats: tempo.beats.map((ms) => ms / share), beatsPerBar };
  const { bpm, changes } = tempo;
  const scaled = changes && { changes: { maxBpm: changes.maxBpm, scale: changes.scale * share } };
  return { bpm: scaledBpm(bpm, share), beatsPerBar, ...scaled };
}
