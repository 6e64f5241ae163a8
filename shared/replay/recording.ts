import * as z from "zod/mini";
import type { GameEvent } from "../protocol/events.ts";
import { boundedList, runSummary, type RunSummary } from "../protocol/runs.ts";
import type { WorldView } from "../protocol/view.ts";
import { TICKS_PER_SECOND } from "../time/ticks.ts";
import { partsNamed, splitParts, unpack, unpackJson, type Bytes, type RecordingFile } from "./container.ts";
import { checkViewSize, decodeView } from "./decode-view.ts";
import { applyDelta, type Delta } from "./delta.ts";
import { orDamaged, RecordingError } from "./error.ts";
import { upgradeView } from "./format-1.ts";
import { MAX_ENTITIES, MAX_MARKS } from "./limits.ts";
import { parsePart, readSetup, type RecordedSetup } from "./setup.ts";

/** A recording has a frame for every third tick, and one for its last tick. */
export const FRAME_TICKS = 3;
/** Frames are stored in chunks that can each be decoded alone, so a seek unpacks one chunk. */
export const CHUNK_TICKS = 5 * TICKS_PER_SECOND;

function isEvent(value: unknown): boolean {
  const { type, t } = Object(value) as Partial<GameEvent>;
  return typeof type === "string" && typeof t === "number";
}

const marksSchema = boundedList(z.object({ tick: z.int().check(z.minimum(0)), kind: z.string() }), MAX_MARKS);
const frameSchema = z.tuple([z.unknown(), boundedList(z.custom<GameEvent>(isEvent), MAX_ENTITIES)]);
const chunkSchema = boundedList(frameSchema, CHUNK_TICKS / FRAME_TICKS + 1).check(z.minLength(1));

/** The change to the view, and the events since the previous frame. */
export type StoredFrame = z.infer<typeof frameSchema>;
/** A moment to mark on the timeline. A viewer skips the kinds that it does not know. */
export type TimelineMark = z.infer<typeof marksSchema>[number];

/** What a spectator saw at one tick. */
export interface ViewFrame {
  readonly world: WorldView;
  readonly events: readonly GameEvent[];
}

/** An opened file of either format. Its inputs and frames are unpacked on demand. Every failure is a `RecordingError`. */
export class Recording {
  private constructor(
    readonly file: Bytes,
    private readonly contents: RecordingFile,
    readonly run: RunSummary,
    readonly setup: RecordedSetup,
    readonly marks: readonly TimelineMark[],
    /** The stored view to which each chunk's first delta applies. In format 1 that delta is a whole view. */
    readonly base: unknown,
  ) {}

  static async open(file: Bytes): Promise<Recording> {
    const contents = splitParts(file);
    const [run, setup, marks, base] = await Promise.all([
      unpackJson(partsNamed(contents, "run")[0], (json) => parsePart(runSummary, json)),
      readSetup(contents),
      unpackJson(partsNamed(contents, "marks")[0], (json) => marksSchema.parse(json)),
      contents.format === 1 ? undefined : unpackJson(partsNamed(contents, "base")[0], (json) => json),
    ]);
    const recording = new Recording(file, contents, run, setup, marks, base);
    if (partsNamed(contents, "frames").length !== recording.chunkCount) throw new RecordingError("damaged");
    return recording;
  }

  get chunkCount(): number {
    return Math.floor(this.setup.lastTick / CHUNK_TICKS) + 1;
  }

  inputs(): Promise<Bytes> {
    return unpack(partsNamed(this.contents, "inputs")[0]);
  }

  /** The frames of the chunk that starts at tick `chunk * CHUNK_TICKS`. */
  storedFrames(chunk: number): Promise<StoredFrame[]> {
    return unpackJson(partsNamed(this.contents, "frames")[chunk], (json) => chunkSchema.parse(json));
  }

  async viewFrames(chunk: number): Promise<Generator<ViewFrame, undefined>> {
    return this.decode(await this.storedFrames(chunk));
  }

  /** Decodes a chunk lazily, one frame at a time. */
  *decode(frames: readonly StoredFrame[]): Generator<ViewFrame, undefined> {
    const { rules } = this.setup.spec;
    let stored = this.base;
    for (const [delta, events] of frames) {
      const world = orDamaged(() => {
        checkViewSize((stored = applyDelta(stored, delta as Delta)) as object);
        return decodeView(this.contents.format === 1 ? upgradeView(stored, rules) : stored, rules);
      });
      yield { world, events };
    }
  }
}
