import * as z from "zod/mini";
import { levelSchema } from "../levels/level.ts";
import { MAX_HEROES } from "../protocol/names.ts";
import type { RunSpec } from "../protocol/run-spec.ts";
import { boundedList, contentId, MAX_RUN_PLAYERS, runPlayer, runSummary } from "../protocol/runs.ts";
import { tempoSchema } from "../time/tempo-schema.ts";
import { partsNamed, unpackJson, type RecordingFile } from "./container.ts";
import { RecordingError } from "./error.ts";
import { upgradeSetup } from "./format-1.ts";

/** A second copy of the facts of a run that its inputs cannot show, against which `replay verify` checks its summary. */
const storedLabels = z.extend(
  z.pick(runSummary, {
    ...{ id: true, endedAt: true, difficulty: true, rulesVersion: true, daily: true, outcome: true },
    ...{ isPublic: true, hasBot: true, isTuned: true, variant: true },
  }),
  { players: boundedList(z.omit(runPlayer, { name: true }), MAX_RUN_PLAYERS) },
);

/** A whole `RunSpec`. This fails to compile when that gains a field, which must be optional here. */
const recordedSpec = z.object({
  mode: contentId,
  startGoal: z.optional(z.string()),
  level: z.optional(levelSchema),
  tempo: tempoSchema,
  seed: z.uint32(),
  heroIds: boundedList(z.int().check(z.minimum(1), z.maximum(MAX_HEROES)), MAX_HEROES),
  loadouts: z.optional(z.record(z.string().check(z.regex(/^\d$/)), z.object({ hero: contentId, weapon: contentId }))),
  rules: z.record(z.string(), z.unknown()),
} satisfies Record<keyof RunSpec, z.ZodMiniType>);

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
export type RecordedSpec = z.infer<typeof recordedSpec>;
export type StoredLabels = z.infer<typeof storedLabels>;

/** Whether a value is wrong only in having a key, a word or a tag that this version does not know. */
function isUnknownName(issue: z.core.$ZodIssue): boolean {
  if (issue.code === "invalid_union") return issue.discriminator !== undefined;
  return issue.code === "unrecognized_keys" || (issue.code === "invalid_value" && typeof issue.input === "string");
}

/** Parses a part. One that is wrong only in naming things that this version does not know is from a newer version. */
export function parsePart<Value>(schema: z.ZodMiniType<Value>, json: unknown): Value {
  const parsed = schema.safeParse(json, { reportInput: true });
  if (parsed.success) return parsed.data;
  const isNewer = parsed.error.issues.every(isUnknownName);
  throw new RecordingError(isNewer ? "newer" : "damaged", parsed.error);
}

/** Reads the setup of a file of either format, baked or not. Rejects with a `RecordingError`. */
export async function readSetup(file: RecordingFile): Promise<RecordedSetup> {
  const run = file.format === 1 && (await unpackJson(partsNamed(file, "run")[0], (json) => json));
  return unpackJson(partsNamed(file, "setup")[0], (json) =>
    parsePart(setupSchema, file.format === 1 ? upgradeSetup(run, json) : json),
  );
}
