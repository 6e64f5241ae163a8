import type { Tempo } from "./tempo-map.ts";

/** For a list of beats, this is the mean tempo to two decimals. */
export function bpmOf(tempo: Tempo): number {
  if ("bpm" in tempo) return tempo.bpm;
  const { beats } = tempo;
  return Number(((60_000 * (beats.length - 1)) / ((beats.at(-1) ?? 0) - (beats[0] ?? 0))).toFixed(2));
}
