import * as z from "zod/mini";
import { TICKS_PER_SECOND } from "../beat/time.ts";
import type { GameEvent } from "../protocol/events.ts";
import { MAX_HEROES, MODES } from "../protocol/names.ts";
import { runSummary, type RunSummary } from "../protocol/runs.ts";
import type { WorldView } from "../protocol/view.ts";
import { RecordingError, splitParts, unpack, type Bytes } from "./container.ts";
import { completeWorld } from "./defaults.ts";
import { patch, type Delta } from "./delta.ts";

/** A seek unpacks one chunk, which starts with a whole picture. */
export const CHUNK_TICKS = 5 * TICKS_PER_SECOND;

const tick = z.int().check(z.minimum(0));

const setupSchema = z.object({
  simulation: z.string().check(z.regex(/^\w{1,64}$/)),
  seed: z.uint32(),
  heroIds: z.array(z.int().check(z.minimum(1), z.maximum(MAX_HEROES))).check(z.maxLength(MAX_HEROES)),
  rules: z.record(z.string(), z.unknown()),
  lastTick: tick,
  hash: z.string().check(z.regex(/^\w{1,64}$/)),
});

const marksSchema = z.array(z.object({ tick, kind: z.string() })).check(z.maxLength(10_000));
const chunkSchema = z.array(z.tuple([z.unknown(), z.array(z.looseObject({ type: z.string(), t: z.number() }))]));

/** With the input log, all that it takes to simulate the run again, and what that should come to. */
export type RecordedSetup = z.infer<typeof setupSchema>;
/** A moment for the timeline. A viewer passes over kinds that it does not know. */
export type Mark = z.infer<typeof marksSchema>[number];

/** What a spectator was sent at one tick. */
export interface Picture {
  readonly world: WorldView;
  readonly events: readonly GameEvent[];
}

async function readPart<Value>(part: Bytes | undefined, schema: z.ZodMiniType<Value>): Promise<Value> {
  const text = new TextDecoder().decode(await unpack(part));
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    throw new RecordingError("damaged", error);
  }
}

function* develop(frames: z.infer<typeof chunkSchema>): Generator<Picture, undefined> {
  let stored: unknown;
  for (const [delta, events] of frames) {
    let world: WorldView;
    try {
      world = completeWorld((stored = patch(stored, delta as Delta)));
    } catch (error) {
      throw new RecordingError("damaged", error);
    }
    yield { world, events: events as unknown as GameEvent[] };
  }
}

/** An opened file. Its inputs and pictures are unpacked when asked for. Whatever fails is a `RecordingError`. */
export class Recording {
  private constructor(
    readonly file: Bytes,
    readonly run: RunSummary,
    readonly setup: RecordedSetup,
    readonly marks: readonly Mark[],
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

  /** Those from `chunk * CHUNK_TICKS` on, each worked out as it is taken. */
  async pictures(chunk: number): Promise<Generator<Picture, undefined>> {
    return develop(await readPart(this.chunks[chunk], chunkSchema));
  }
}
