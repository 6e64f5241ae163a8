import * as z from "zod/mini";
import { TICKS_PER_SECOND } from "../time/ticks.ts";
import type { GameEvent } from "../protocol/events.ts";
import { MAX_HEROES, MODES } from "../protocol/names.ts";
import { boundedList, MAX_RUN_PLAYERS, runPlayer, runSummary, type RunSummary } from "../protocol/runs.ts";
import type { WorldView } from "../protocol/view.ts";
import { PATCH_TICKS } from "../protocol/wire/room-state.ts";
import { RecordingError, splitParts, unpack, type Bytes } from "./container.ts";
import { completeWorld, MAX_ENTITIES } from "./defaults.ts";
import { applyDelta, type Delta } from "./delta.ts";

/** A seek unpacks one chunk, which starts with a whole picture. */
export const CHUNK_TICKS = 5 * TICKS_PER_SECOND;
const MAX_PART_VALUES = 1_000_000;
const [COMMA, BRACE, BRACKET] = new TextEncoder().encode(",{[");

const tick = z.int().check(z.minimum(0));

/** The facts of a run that its inputs cannot show, as the server stored them. They let `replay verify` check the labels. */
const storedLabels = z.extend(
  z.pick(runSummary, {
    ...{ id: true, endedAt: true, difficulty: true, rulesVersion: true, daily: true, outcome: true },
    ...{ isPublic: true, hasBot: true, isTuned: true },
  }),
  { players: boundedList(z.omit(runPlayer, { name: true }), MAX_RUN_PLAYERS) },
);

const setupSchema = z.object({
  simulation: z.string().check(z.regex(/^\w{1,64}$/)),
  seed: z.uint32(),
  heroIds: boundedList(z.int().check(z.minimum(1), z.maximum(MAX_HEROES)), MAX_HEROES),
  rules: z.record(z.string(), z.unknown()),
  lastTick: tick,
  hash: z.string().check(z.regex(/^\w{1,64}$/)),
  /** Missing in recordings by c52e60d. */
  labels: z.optional(storedLabels),
});

const marksSchema = boundedList(z.object({ tick, kind: z.string() }), 10_000);
const frameSchema = z.tuple([z.unknown(), boundedList(z.custom<GameEvent>(isEvent), MAX_ENTITIES)]);
/** A chunk has a frame for every third tick, and perhaps one for the run's last. */
const chunkSchema = boundedList(frameSchema, CHUNK_TICKS / PATCH_TICKS + 1).check(z.minLength(1));

function isEvent(value: unknown): boolean {
  const { type, t } = Object(value) as Partial<GameEvent>;
  return typeof type === "string" && typeof t === "number";
}

/** A change to the picture, and the events since the frame before. */
export type StoredFrame = z.infer<typeof frameSchema>;
/** With the input log, all that it takes to simulate the run again, and what that should come to. */
export type RecordedSetup = z.infer<typeof setupSchema>;
/** A moment for the timeline. A viewer passes over kinds that it does not know. */
export type TimelineMark = z.infer<typeof marksSchema>[number];

/** What a spectator was sent at one tick. */
export interface ViewFrame {
  readonly world: WorldView;
  readonly events: readonly GameEvent[];
}

/** An empty object is 3 bytes as text and about 60 once parsed, so a part's size alone does not bound its memory. */
function countValues(json: Bytes): number {
  let count = 0;
  for (let at = 0; at < json.length; at++)
    if (json[at] === COMMA || json[at] === BRACE || json[at] === BRACKET) count++;
  return count;
}

async function readPart<Value>(part: Bytes | undefined, schema: z.ZodMiniType<Value>): Promise<Value> {
  const json = await unpack(part);
  if (countValues(json) > MAX_PART_VALUES) throw new RecordingError("oversized");
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(json)));
  } catch (error) {
    throw new RecordingError("damaged", error);
  }
}

/** Each picture is worked out as it is taken. Throws a `RecordingError`. */
export function* decodeFrames(frames: readonly StoredFrame[]): Generator<ViewFrame, undefined> {
  let stored: unknown;
  for (const [delta, events] of frames) {
    let world: WorldView;
    try {
      world = completeWorld((stored = applyDelta(stored, delta as Delta)));
    } catch (error) {
      throw error instanceof RecordingError ? error : new RecordingError("damaged", error);
    }
    yield { world, events };
  }
}

/** An opened file. Its inputs and pictures are unpacked when asked for. Whatever fails is a `RecordingError`. */
export class Recording {
  private constructor(
    readonly file: Bytes,
    readonly run: RunSummary,
    readonly setup: RecordedSetup,
    readonly marks: readonly TimelineMark[],
    private readonly packedInputs: Bytes | undefined,
    private readonly chunks: readonly Bytes[],
  ) {}

  static async open(file: Bytes): Promise<Recording> {
    const [runPart, setupPart, inputs, marksPart, ...chunks] = splitParts(file);
    const { mode } = await readPart(runPart, z.object({ mode: z.string() }));
    if (!MODES.some((known) => known === mode)) throw new RecordingError("newer");
    const [run, setup, marks] = await Promise.all([
      readPart(runPart, runSummary),
      readPart(setupPart, setupSchema),
      readPart(marksPart, marksSchema),
    ]);
    if (chunks.length !== Math.floor(setup.lastTick / CHUNK_TICKS) + 1) throw new RecordingError("damaged");
    return new Recording(file, run, setup, marks, inputs, chunks);
  }

  get chunkCount(): number {
    return this.chunks.length;
  }

  inputs(): Promise<Bytes> {
    return unpack(this.packedInputs);
  }

  /** The frames from `chunk * CHUNK_TICKS` on. */
  storedFrames(chunk: number): Promise<StoredFrame[]> {
    return readPart(this.chunks[chunk], chunkSchema);
  }

  async viewFrames(chunk: number): Promise<Generator<ViewFrame, undefined>> {
    return decodeFrames(await this.storedFrames(chunk));
  }
}
