import * as z from "zod/mini";
import { MAX_BPM, METERS, MIN_BPM, type Tempo } from "./tempo-map.ts";

/** A shorter beat would not hold an enemy's lunge or shove. */
export const MIN_BEAT_MS = 200;
export const MAX_BEAT_MS = 10_000;
/** A run lasts 30 minutes at most, which is 9,000 of the shortest beats. */
const MAX_BEATS = 20_000;

/** Allows for beat times that were converted from seconds. */
const ROUNDING_MS = 1e-6;

/** Why a list of beat times, in ms, cannot be played. */
export function beatListFault(beats: readonly unknown[]): string | undefined {
  if (beats.length < 2) return "it needs at least 2 beats";
  if (beats.length > MAX_BEATS) return `it has ${beats.length} beats, and the limit is ${MAX_BEATS}`;
  const stray = beats.findIndex((ms) => typeof ms !== "number" || !(Math.abs(ms) <= MAX_BEATS * MAX_BEAT_MS));
  if (stray >= 0) return `beat ${stray + 1} is not a time in ms`;
  const times = beats as readonly number[];
  for (let index = 1; index < times.length; index++) {
    const [before = 0, ms = 0] = [times[index - 1], times[index]];
    const where = `beat ${index + 1} (${ms})`;
    if (ms <= before) return `${where} is not later than the one before (${before})`;
    if (ms - before < MIN_BEAT_MS - ROUNDING_MS || ms - before > MAX_BEAT_MS + ROUNDING_MS)
      return `${where} must come ${MIN_BEAT_MS} to ${MAX_BEAT_MS} ms after the one before (${before})`;
  }
  return undefined;
}

export const bpmSchema = z.number().check(z.minimum(MIN_BPM), z.maximum(MAX_BPM));
export const meterSchema = z.literal(METERS);
export const beatListSchema = z.custom<readonly number[]>((value) => Array.isArray(value) && !beatListFault(value), {
  error: ({ input }) => (Array.isArray(input) ? beatListFault(input) : "it must be a list of times in ms"),
});

export const tempoSchema: z.ZodMiniType<Tempo> = z.union([
  z.strictObject({ bpm: bpmSchema, beatsPerBar: meterSchema }),
  z.strictObject({ beats: beatListSchema, beatsPerBar: meterSchema }),
]);
