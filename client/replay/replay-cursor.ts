import { checkContentOfView } from "../../content/recordings.ts";
import { MAX_LAG_TICKS } from "../../shared/time/ticks.ts";
import { RecordingError } from "../../shared/replay/error.ts";
import { CHUNK_TICKS, FRAME_TICKS, type ViewFrame, type Recording } from "../../shared/replay/recording.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import type { Frame } from "../frame.ts";
import { composeView } from "../net/compose-view.ts";
import { EventQueue } from "../net/event-queue.ts";
import { Tombstones } from "../net/tombstones.ts";
import { SnapshotBuffer } from "../net/snapshot-buffer.ts";
import { HeroDelays } from "../net/hero-delays.ts";

/**
 * Frames are read this far ahead, as a live spectator buffers them, so that the most delayed hero is drawn on the beat.
 */
const AHEAD_TICKS = MAX_LAG_TICKS + FRAME_TICKS;

type ViewFrames = Generator<ViewFrame, undefined>;

/** Plays a recording forward from one tick, through the same interpolation as a live run. A seek makes a new cursor. */
export class ReplayCursor {
  private readonly snapshots: SnapshotBuffer;
  private readonly heroDelays = new HeroDelays();
  private readonly queue = new EventQueue();
  private readonly tombstones = new Tombstones();
  /** The chunk being played and the one after it, as far as they have been unpacked. */
  private readonly loaded: ViewFrames[];
  private loading: Promise<void> | undefined;
  private failure: Error | undefined;

  private constructor(
    private readonly recording: Recording,
    private readonly startTick: number,
    private lastChunk: number,
    viewFrames: ViewFrames,
  ) {
    const first = viewFrames.next().value;
    if (!first) throw new RecordingError("damaged");
    checkContentOfView(first.world);
    this.snapshots = new SnapshotBuffer(first.world);
    this.loaded = [viewFrames];
    if (startTick === 0) this.queue.add(first.events, 0);
  }

  /** Unpacks one chunk, wherever the tick is. */
  static async from(recording: Recording, tick: number): Promise<ReplayCursor> {
    const chunk = Math.floor(tick / CHUNK_TICKS);
    const cursor = new ReplayCursor(recording, tick, chunk, await recording.viewFrames(chunk));
    cursor.readTo(tick);
    return cursor;
  }

  /** Reads frames toward `tick`, and returns the furthest tick that can be shown yet. Throws a `RecordingError`. */
  readTo(tick: number): number {
    const { snapshots, loaded, recording } = this;
    if (this.failure) throw this.failure;
    while (loaded[0] && snapshots.newest.tick < tick + AHEAD_TICKS) {
      const viewFrame = loaded[0].next().value;
      if (viewFrame) this.add(viewFrame);
      else loaded.shift();
    }
    const isAllLoaded = this.lastChunk === recording.chunkCount - 1;
    if (!isAllLoaded && loaded.length < 2) this.loading ??= this.loadNext();
    return isAllLoaded ? tick : Math.min(tick, Math.max(this.startTick, snapshots.newest.tick));
  }

  show(tick: number, rules: Rules): Pick<Frame, "view" | "events"> {
    const { snapshots, heroDelays, tombstones } = this;
    heroDelays.advance(tick, snapshots.newest.heroes);
    const events = this.queue.take(tick, (id) => heroDelays.tickOf(id, tick));
    for (const event of events) tombstones.note(event);
    const shown = Math.min(tick, this.recording.setup.lastTick);
    const sources = { rules, snapshots, heroDelays, tombstones, shortTicks: 0 };
    return { view: composeView(sources, shown, undefined), events };
  }

  private add({ world, events }: ViewFrame): void {
    checkContentOfView(world);
    this.snapshots.add(world);
    if (world.tick > this.startTick) this.queue.add(events, world.tick);
  }

  private async loadNext(): Promise<void> {
    try {
      this.loaded.push(await this.recording.viewFrames(this.lastChunk + 1));
      this.lastChunk++;
      this.loading = undefined;
    } catch (error) {
      this.failure = error as Error;
    }
  }
}
