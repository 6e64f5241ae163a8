import type { WaveView, WorldView } from "./view.ts";

/** The wave that has been announced and has not started. `graceTicks` keeps it for so long after its start. */
export function comingWave({ round, tick, outcome }: WorldView, graceTicks = 0): WaveView | undefined {
  const wave = round?.wave;
  return wave && !outcome && tick >= wave.announcedTick && tick < wave.startTick + graceTicks ? wave : undefined;
}
