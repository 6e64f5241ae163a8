import { MAX_LAG_TICKS } from "../../shared/time/ticks.ts";
import { PATCH_TICKS } from "../../shared/protocol/wire/room-state.ts";
import { RecordingError } from "../../shared/replay/container.ts";
import { CHUNK_TICKS, type Picture, type Recording } from "../../shared/replay/recording.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import type { Frame } from "../frame.ts";
import { composeView } from "../net/compose-view.ts";
import { EventQueue } from "../net/event-queue.ts";
import { Gone } from "../net/gone.ts";
import { Snapshots } from "../net/snapshots.ts";
import { Trails } from "../net/trails.ts";

/** Like a live spectator, it holds enough of what is to come to show the furthest player's hero on the beat. */
const AHEAD_TICKS = MAX_LAG_TICKS + PATCH_TICKS;

type Pictures = Generator<Picture, undefined>;

/** A recording played forward from one moment, through the same interpolation as a live run. */
export class Reel {
  private readonly snapshots: Snapshots;
  private readonly trails = new Trails();
  private readonly queue = new EventQueue();
  private readonly gone = new Gone();
  /** The chunk being played and the one after it, as far as they have been unpacked. */
  private readonly loaded: Pictures[];
  private loading: Promise<void> | undefined;
  private failure: Error | undefined;

  private constructor(
    private readonly recording: Recording,
    private readonly startTick: number,
    private lastChunk: number,
    pictures: Pictures,
  ) {
    const first = pictures.next().value;
    if (!first) throw new RecordingError("damaged");
    this.snapshots = new Snapshots(first.world);
    this.loaded = [pictures];
    if (startTick === 0) this.queue.add(first.events, 0);
  }

  /** It costs one chunk, wherever the moment is. */
  static async from(recording: Recording, tick: number): Promise<Reel> {
    const chunk = Math.floor(tick / CHUNK_TICKS);
    const reel = new Reel(recording, tick, chunk, await recording.pictures(chunk));
    reel.reach(tick);
    return reel;
  }

  /** Reads on toward `tick`, and returns how far can be shown yet. Throws a `RecordingError`. */
  reach(tick: number): number {
    const { snapshots, loaded, recording } = this;
    if (this.failure) throw this.failure;
    while (loaded[0] && snapshots.newest.tick < tick + AHEAD_TICKS) {
      const picture = loaded[0].next().value;
      if (picture) this.add(picture);
      else loaded.shift();
    }
    const isAllLoaded = this.lastChunk === recording.chunkCount - 1;
    if (!isAllLoaded && loaded.length < 2) this.loading ??= this.loadNext();
    return isAllLoaded ? tick : Math.min(tick, Math.max(this.startTick, snapshots.newest.tick));
  }

  show(tick: number, rules: Rules): Pick<Frame, "view" | "events"> {
    const { snapshots, trails, gone } = this;
    trails.advance(tick, snapshots.newest.heroes);
    const events = this.queue.take(tick, (id) => trails.tickOf(id, tick));
    for (const event of events) gone.note(event);
    const shown = Math.min(tick, this.recording.setup.lastTick);
    const sources = { rules, snapshots, trails, gone, shortTicks: 0 };
    return { view: composeView(sources, shown, undefined), events };
  }

  private add({ world, events }: Picture): void {
    this.snapshots.add(world);
    if (world.tick > this.startTick) this.queue.add(events, world.tick);
  }

  private async loadNext(): Promise<void> {
    try {
      this.loaded.push(await this.recording.pictures(this.lastChunk + 1));
      this.lastChunk++;
      this.loading = undefined;
    } catch (error) {
      this.failure = error as Error;
    }
  }
}
