import { MAX_LAG_TICKS } from "../../shared/time/ticks.ts";
import { PATCH_TICKS } from "../../shared/protocol/wire/room-state.ts";
import { RecordingError } from "../../shared/replay/container.ts";
import { CHUNK_TICKS, type Picture, type Recording } from "../../shared/replay/recording.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import type { Frame } from "../frame.ts";
import { composeView } from "../net/compose-view.ts";
import { EventQueue } from "../net/event-queue.ts";
import { Tombstones } from "../net/tombstones.ts";
import { SnapshotBuffer } from "../net/snapshot-buffer.ts";
import { HeroDelays } from "../net/hero-delays.ts";

/** Like a live spectator, it holds enough of what is to come to show the furthest player's hero on the beat. */
const AHEAD_TICKS = MAX_LAG_TICKS + PATCH_TICKS;

type Pictures = Generator<Picture, undefined>;

/** A recording played forward from one moment, through the same interpolation as a live run. */
export class Reel {
  private readonly snapshots: SnapshotBuffer;
  private readonly heroDelays = new HeroDelays();
  private readonly queue = new EventQueue();
  private readonly tombstones = new Tombstones();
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
    this.snapshots = new SnapshotBuffer(first.world);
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
    const { snapshots, heroDelays, tombstones } = this;
    heroDelays.advance(tick, snapshots.newest.heroes);
    const events = this.queue.take(tick, (id) => heroDelays.tickOf(id, tick));
    for (const event of events) tombstones.note(event);
    const shown = Math.min(tick, this.recording.setup.lastTick);
    const sources = { rules, snapshots, heroDelays, tombstones, shortTicks: 0 };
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
