import { batch, signal } from "@preact/signals";
import { BEAT_MS, COUNT_IN_BEATS, TICK_MS, TICKS_PER_SECOND, tickToMs } from "../../shared/time/ticks.ts";
import { heroIdOfSeat } from "../../shared/protocol/names.ts";
import type { SeatView } from "../../shared/protocol/party.ts";
import { completeRules } from "../../shared/replay/defaults.ts";
import type { Recording } from "../../shared/replay/recording.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { clamp } from "../../shared/space/geometry.ts";
import type { Frame } from "../frame.ts";
import { ReplayCursor } from "./replay-cursor.ts";

/** It plays on past the last picture, so that the last blow plays out. The Warden's death is the longest. */
const OUTRO_TICKS = 3.5 * TICKS_PER_SECOND;
/** A longer gap between frames, as in a hidden tab, is not played. */
const MAX_STEP_MS = 400;

/** A recording with a clock: paused or playing at some speed, and moved by seeks. */
export class ReplayPlayer {
  readonly isPaused = signal(false);
  readonly speed = signal(1);
  /** Whole seconds from the start. During a seek it is already the target. */
  readonly second = signal(0);
  readonly hasEnded = signal(false);
  private readonly rules: Rules;
  private cursor: ReplayCursor | undefined;
  private tick = 0;
  private seeks = 0;
  /** The latest seek to have landed. */
  private lastFinishedSeek = 0;
  private lastMs: number | undefined;

  constructor(readonly recording: Recording) {
    this.rules = completeRules(recording.run.mode, recording.run.difficulty, recording.setup.rules);
  }

  /** Of several at once, the last wins. Rejects with a `RecordingError`. */
  async seek(toTick: number): Promise<void> {
    const tick = clamp(toTick, 0, this.recording.setup.lastTick);
    const seek = ++this.seeks;
    this.second.value = Math.floor(tick / TICKS_PER_SECOND);
    this.hasEnded.value = false;
    const cursor = await ReplayCursor.from(this.recording, tick);
    if (seek > this.lastFinishedSeek) [this.cursor, this.tick, this.lastFinishedSeek] = [cursor, tick, seek];
  }

  /** The music keeps its tempo, so it is heard only at the run's own speed. */
  songMs(): number | undefined {
    return this.isPaused.peek() || this.speed.peek() !== 1 ? undefined : tickToMs(this.tick);
  }

  /** Undefined until the first seek lands. Throws a `RecordingError`. */
  frame(localMs: number, leadMs: number): Frame | undefined {
    const { cursor, rules, recording } = this;
    const elapsedMs = Math.min(MAX_STEP_MS, localMs - (this.lastMs ?? localMs));
    this.lastMs = localMs;
    if (!cursor) return undefined;
    if (!this.isPaused.peek() && this.lastFinishedSeek === this.seeks) this.advance(cursor, elapsedMs);
    const tick = Math.max(0, this.tick + leadMs / TICK_MS);
    const { view, events } = cursor.show(tick, rules);
    const pictureMs = tickToMs(tick);
    return {
      runKey: `${recording.run.id}/${this.lastFinishedSeek}`,
      rules,
      view,
      events,
      pictureMs,
      countIn: Math.max(0, COUNT_IN_BEATS - pictureMs / BEAT_MS),
      heroId: undefined,
      seats: this.seats.filter(({ seat }) => view.heroes.some(({ id }) => id === heroIdOfSeat(seat))),
      link: undefined,
    };
  }

  /** Each seat that is ever taken, with whoever has it now, or else will have it first. */
  get seats(): SeatView[] {
    const seats: SeatView[] = [];
    for (const { seat, name, bot, fromTick } of this.recording.run.players)
      if (!seats[seat] || fromTick <= this.tick) seats[seat] = { seat, name, bot, ready: false, away: false };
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
