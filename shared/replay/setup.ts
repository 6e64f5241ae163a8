import * as z from "zod/mini";
import { MAX_HEROES, MODES } from "../protocol/names.ts";
import { boundedList, MAX_RUN_PLAYERS, runPlayer, runSummary } from "../protocol/runs.ts";
import { partsNamed, unpackJson, type RecordingFile } from "./container.ts";
import { RecordingError } from "./error.ts";
import { upgradeSetup } from "./format-1.ts";

/** A second copy of the facts of a run that its inputs cannot show, against which `replay verify` checks its summary. */
const storedLabels = z.extend(
  z.pick(runSummary, {
    ...{ id: true, endedAt: true, difficulty: true, rulesVersion: true, daily: true, outcome: true },
    ...{ isPublic: true, hasBot: true, isTuned: true },
  }),
  { players: boundedList(z.omit(runPlayer, { name: true }), MAX_RUN_PLAYERS) },
);

const recordedSpec = z.object({
  mode: z.enum(MODES),
  seed: z.uint32(),
  heroIds: boundedList(z.int().check(z.minimum(1), z.maximum(MAX_HEROES)), MAX_HEROES),
  rules: z.record(z.string(), z.unknown()),
});

const setupSchema = z.object({
  simulation: z.string().check(z.regex(/^\w{1,64}$/)),
  spec: recordedSpec,
  lastTick: z.int().check(z.minimum(0)),
  hash: z.string().check(z.regex(/^\w{1,64}$/)),
  /** Runs that were played on c52e60d have none. */
  labels: z.optional(storedLabels),
});

/** With the input log, this is all that it takes to simulate a run again, and the state in which that should end. */
export type RecordedSetup = z.infer<typeof setupSchema>;
export type StoredLabels = z.infer<typeof storedLabels>;

/** Parses a part. One that is wrong only in naming things that this version does not know is from a newer version. */
export function parsePart<Value>(schema: z.ZodMiniType<Value>, json: unknown): Value {
  const parsed = schema.safeParse(json, { reportInput: true });
  if (parsed.success) return parsed.data;
  const isNewer = parsed.error.issues.every(({ code, input }) => code === "invalid_value" && typeof input === "string");
  throw new RecordingError(isNewer ? "newer" : "damaged", parsed.error);
}

/** Reads the setup of a file of either format, baked or not. Rejects with a `RecordingError`. */
export async function readSetup(file: RecordingFile): Promise<RecordedSetup> {
  const run = file.format === 1 && (await unpackJson(partsNamed(file, "run")[0], (json) => json));
  return unpackJson(partsNamed(file, "setup")[0], (json) =>
    parsePart(setupSchema, file.format === 1 ? upgradeSetup(run, json) : json),
  );
}
