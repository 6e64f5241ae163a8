import { TempoMap, type Tempo } from "../../shared/time/tempo-map.ts";
import { MAX_LAG_TICKS, TICK_MS } from "../../shared/time/ticks.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import type { InputSource } from "../../shared/protocol/input.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import type { RoomSnapshot, SongView } from "../../shared/protocol/wire/room-state.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { clamp } from "../../shared/space/geometry.ts";
import type { Frame } from "../frame.ts";
import { byId } from "./by-id.ts";
import { composeView } from "./compose-view.ts";
import { EventQueue } from "./event-queue.ts";
import { Tombstones } from "./tombstones.ts";
import { LocalPlayer, type LocalSeat } from "./local-player.ts";
import type { ServerClock } from "./server-clock.ts";
import { SnapshotBuffer } from "./snapshot-buffer.ts";
import { playerDelay, PlaybackClock, spectatorDelay } from "./playback-clock.ts";
import { HeroDelays } from "./hero-delays.ts";

/** A room's state once it has a run. */
export type RunningRoom = RoomSnapshot & {
  readonly rules: Rules;
  readonly tempo: Tempo;
  readonly song: SongView;
  readonly world: WorldView;
};

export const hasRun = (state: RoomSnapshot): state is RunningRoom => state.world !== undefined;

/** One run as this client plays it: music, enemies and warnings at one song time, a steady delay behind the server. */
export class Playback {
  readonly tempo: TempoMap;
  private readonly snapshots: SnapshotBuffer;
  private readonly heroDelays = new HeroDelays();
  private readonly queue = new EventQueue();
  private readonly player: LocalPlayer | undefined;
  private clock = new PlaybackClock();
  /** The world tick being shown. It never goes back, so the world waits while the song counts in again after a pause. */
  private tick: number;
  private isHeld = false;
  private shortTicks = 0;
  private leadMs = 0;
  private pictureMs: number | undefined;
  private readonly tombstones = new Tombstones();

  constructor(
    public state: RunningRoom,
    private readonly serverClock: ServerClock,
    seat: LocalSeat | undefined,
  ) {
    this.snapshots = new SnapshotBuffer(state.world);
    this.tempo = new TempoMap(state.tempo);
    this.tempo.follow(state.world.timingPoints);
    this.player = seat && new LocalPlayer(seat, { rules: state.rules, tempo: this.tempo, snapshots: this.snapshots });
    const { party, world, song } = state;
    this.tick = party.status === "paused" || world.tick <= this.tempo.tickOf(song.playBeat) ? world.tick : 0;
  }

  /** The ticks of the player's input that have been read, and that the server has not yet played. */
  get unconfirmedTicks(): number {
    const predicted = this.player?.prediction?.hero;
    return predicted ? predicted.tick - (byId(this.state.world.heroes, predicted.id)?.tick ?? predicted.tick) : 0;
  }

  /** Whether this playback went on, as through a stall of the server, well past where the room has stopped or counts in. */
  hasOverrun({ party, world, song }: RunningRoom): boolean {
    const hasStopped = party.status === "paused" || song.originMs !== this.state.song.originMs;
    return hasStopped && this.tick > Math.max(world.tick, this.tempo.tickOf(song.playBeat)) + MAX_LAG_TICKS;
  }

  /** Stops the song and the picture until the next state comes. */
  hold(): void {
    this.isHeld = true;
  }

  receive(state: RunningRoom, events: readonly GameEvent[], isAway: boolean, localMs: number): void {
    if (state.song.originMs !== this.state.song.originMs) this.clock = new PlaybackClock();
    this.state = state;
    this.isHeld = false;
    this.tempo.follow(state.world.timingPoints);
    this.snapshots.add(state.world);
    this.queue.add(this.player?.reconcile(events, isAway) ?? events, state.world.tick);
    this.syncClock(localMs);
  }

  songMs(localMs: number): number | undefined {
    return this.isHeld || this.state.party.status === "paused" ? undefined : this.clock.at(localMs);
  }

  drive(localMs: number, inputSource: InputSource): void {
    const { player, state } = this;
    const songMs = this.advance(localMs);
    if (!player || (state.world.outcome && this.tick > state.world.tick)) return;
    const dueTick = Math.floor((songMs ?? -Infinity) / TICK_MS);
    if (!player.prediction || dueTick < player.prediction.hero.tick) player.keepAlive(localMs);
    else
      this.queue.add(
        player.readInput(dueTick, inputSource, (tick, hero) => this.viewAt(tick, hero)),
        dueTick,
      );
  }

  frame(localMs: number, leadMs: number): Omit<Frame, "runKey" | "heroId" | "seats" | "link"> {
    const { tempo } = this;
    const { rules, level, song } = this.state;
    this.leadMs = leadMs;
    const songMs = this.advance(localMs);
    const pictureMs = songMs === undefined ? (this.pictureMs ?? this.tick * TICK_MS) : Math.max(0, songMs + leadMs);
    const tick = Math.max(0, this.tick + leadMs / TICK_MS);
    const prediction = this.player?.prediction;
    const events = this.queue.take(tick, (id) =>
      id === prediction?.hero.id ? Infinity : this.heroDelays.tickOf(id, tick),
    );
    for (const event of events) this.tombstones.note(event);
    this.pictureMs = pictureMs;
    const countIn = songMs === undefined ? 0 : clamp(song.playBeat - tempo.beatAt(pictureMs), 0, tempo.countInBeats);
    return {
      rules,
      tempo,
      level,
      view: this.viewAt(tick, prediction?.shownAt(this.tick)),
      events,
      pictureMs,
      countIn,
      playBeat: song.playBeat,
    };
  }

  private syncClock(localMs: number): void {
    const { serverClock, leadMs, state } = this;
    const delay = this.player
      ? playerDelay(serverClock, leadMs)
      : spectatorDelay(serverClock, leadMs, state.party.kind !== "bots");
    this.shortTicks = delay.shortMs / TICK_MS;
    this.clock.steer(serverClock.offsetMs - state.song.originMs - delay.ms, localMs);
  }

  private advance(localMs: number): number | undefined {
    this.syncClock(localMs);
    const songMs = this.songMs(localMs);
    this.tick = Math.max(this.tick, (songMs ?? 0) / TICK_MS);
    this.heroDelays.advance(this.tick + this.leadMs / TICK_MS, this.snapshots.newest.heroes);
    return songMs;
  }

  private viewAt(tick: number, hero: HeroView | undefined): WorldView {
    const { snapshots, heroDelays, tombstones, shortTicks } = this;
    const prediction = this.player?.prediction;
    const sources = { snapshots, heroDelays, tombstones, shortTicks };
    return composeView(sources, tick, hero && prediction && { hero, prediction });
  }
}
