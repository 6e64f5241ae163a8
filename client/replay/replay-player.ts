import { batch, signal } from "@preact/signals";
import { specOfRecording } from "../../content/recordings.ts";
import { TempoMap } from "../../shared/time/tempo-map.ts";
import { TICK_MS, TICKS_PER_SECOND, tickToMs } from "../../shared/time/ticks.ts";
import { heroIdOfSeat } from "../../shared/protocol/names.ts";
import type { SeatView } from "../../shared/protocol/party.ts";
import type { RunSpec } from "../../shared/protocol/run-spec.ts";
import type { Recording } from "../../shared/replay/recording.ts";
import { clamp } from "../../shared/space/geometry.ts";
import type { Frame } from "../frame.ts";
import { ReplayCursor } from "./replay-cursor.ts";

/** Playback continues this long past the last frame, so that death animations finish. The Warden's is the longest. */
const OUTRO_TICKS = 3.5 * TICKS_PER_SECOND;
/** A longer gap between display frames, as in a hidden tab, advances playback by only this much. */
const MAX_STEP_MS = 400;

/** The transport for a recording: pause, speed and seek. It turns the local time into a `Frame`. */
export class ReplayPlayer {
  readonly isPaused = signal(false);
  readonly speed = signal(1);
  /** The position in whole seconds. During a seek it is already the target. */
  readonly second = signal(0);
  readonly hasEnded = signal(false);
  readonly spec: RunSpec;
  readonly tempo: TempoMap;
  private cursor: ReplayCursor | undefined;
  private tick = 0;
  private seeks = 0;
  /** The number of the latest seek that has finished loading. */
  private lastFinishedSeek = 0;
  private lastMs: number | undefined;

  /** Throws a `RecordingError` if the recording needs content that this version lacks. */
  constructor(readonly recording: Recording) {
    this.spec = specOfRecording(recording.setup.spec, recording.run.difficulty);
    this.tempo = new TempoMap(this.spec.tempo);
  }

  /** If several seeks overlap, the last one wins. Rejects with a `RecordingError`. */
  async seek(toTick: number): Promise<void> {
    const tick = clamp(toTick, 0, this.recording.setup.lastTick);
    const seek = ++this.seeks;
    this.second.value = Math.floor(tick / TICKS_PER_SECOND);
    this.hasEnded.value = false;
    const cursor = await ReplayCursor.from(this.recording, tick);
    if (seek > this.lastFinishedSeek) [this.cursor, this.tick, this.lastFinishedSeek] = [cursor, tick, seek];
  }

  /** Undefined unless playback is at normal speed, because the music cannot be played faster or slower. */
  songMs(): number | undefined {
    return this.isPaused.peek() || this.speed.peek() !== 1 ? undefined : tickToMs(this.tick);
  }

  /** Undefined until the first seek has finished. Throws a `RecordingError`. */
  frame(localMs: number, leadMs: number): Frame | undefined {
    const { cursor, tempo, recording } = this;
    const { rules, level } = this.spec;
    const elapsedMs = Math.min(MAX_STEP_MS, localMs - (this.lastMs ?? localMs));
    this.lastMs = localMs;
    if (!cursor) return undefined;
    if (!this.isPaused.peek() && this.lastFinishedSeek === this.seeks) this.advance(cursor, elapsedMs);
    const tick = Math.max(0, this.tick + leadMs / TICK_MS);
    const { view, events } = cursor.show(tick, rules);
    tempo.follow(view.timingPoints);
    const pictureMs = tickToMs(tick);
    return {
      runKey: `${recording.run.id}/${this.lastFinishedSeek}`,
      rules,
      tempo,
      level,
      view,
      events,
      pictureMs,
      countIn: Math.max(0, tempo.countInBeats - tempo.beatAt(pictureMs)),
      heroId: undefined,
      seats: this.seats.filter(({ seat }) => view.heroes.some(({ id }) => id === heroIdOfSeat(seat))),
      link: undefined,
    };
  }

  /** Every seat that the run uses, with its current player, or with its first player if nobody has taken it yet. */
  get seats(): SeatView[] {
    const seats: SeatView[] = [];
    for (const { seat, name, bot, fromTick, hero, weapon } of this.recording.run.players)
      if (!seats[seat] || fromTick <= this.tick)
        seats[seat] = { seat, name, bot, hero, weapon, ready: false, away: false };
    return seats.filter(Boolean);
  }

  private advance(cursor: ReplayCursor, elapsedMs: number): void {
    const { lastTick } = this.recording.setup;
    const endTick = lastTick + OUTRO_TICKS;
    this.tick = cursor.readTo(Math.min(endTick, this.tick + (elapsedMs * this.speed.peek()) / TICK_MS));
    batch(() => {
      this.second.value = Math.floor(Math.min(lastTick, this.tick) / TICKS_PER_SECOND);
      if (this.tick === endTick) this.hasEnded.value = this.isPaused.value = true;
    });
  }
}
