import * as z from "zod/mini";
import type { TimingPoint } from "./tempo-changes.ts";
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

/** The least share of its own tempo at which a run may be played. */
const MIN_SCALE = 0.5;
/** A run has fewer bars than this. */
const MAX_TIMING_POINTS = 2000;

const limitsSchema = z.strictObject({ maxBpm: bpmSchema, scale: z.number().check(z.minimum(MIN_SCALE), z.maximum(1)) });

/** For the timing points that a recording holds. */
export const timingPointsSchema: z.ZodMiniType<readonly TimingPoint[]> = z
  .array(
    z.object({
      beat: z.int().check(z.minimum(0), z.maximum(MAX_BEATS)),
      bpm: z.number().check(z.minimum(MIN_SCALE * MIN_BPM), z.maximum(MAX_BPM)),
    }),
  )
  .check(
    z.maxLength(MAX_TIMING_POINTS),
    z.refine((points) => points.every(({ beat }, index) => beat > (points[index - 1]?.beat ?? -1))),
  );

export const tempoSchema: z.ZodMiniType<Tempo> = z.union([
  z.strictObject({ bpm: bpmSchema, beatsPerBar: meterSchema, changes: z.optional(limitsSchema) }),
  z.strictObject({ beats: beatListSchema, beatsPerBar: meterSchema }),
]);
