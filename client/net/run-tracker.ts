import type { GameEvent } from "../../shared/protocol/events.ts";
import { heroIdOfSeat } from "../../shared/protocol/names.ts";
import type { Admission } from "../../shared/protocol/wire/messages.ts";
import type { RoomSnapshot } from "../../shared/protocol/wire/room-state.ts";
import { InputBatcher } from "./input-batcher.ts";
import { hasRun, Playback } from "./playback.ts";
import { emptyStats } from "./predicted-event-log.ts";
import type { ServerClock } from "./server-clock.ts";
import { StatsHistory } from "./stats-history.ts";

/** Keeps a `Playback` of a session's run, and starts a new one for a new run and whenever the run goes back in time. */
export class RunTracker {
  /** Undefined in the lobby. */
  playback: Playback | undefined;
  /** Differs for each playback, in this session and in any other. */
  runKey = "";
  readonly stats = emptyStats();
  private readonly history = new StatsHistory(this.stats);
  /** The room and the seat that the latest state was for. A restored room has a new id. */
  private place = "";
  private playbacks = 0;

  constructor(private readonly sendInput: (bytes: Uint8Array) => void) {}

  receive(state: RoomSnapshot, events: readonly GameEvent[], admission: Admission, clock: ServerClock): void {
    const { seat, seatToken, reservation } = admission;
    const { runNumber, seats } = state.party;
    const place = `${reservation.roomId}/${seatToken}`;
    const current = hasRun(state) && runNumber === this.playback?.state.party.runNumber ? this.playback : undefined;
    const isRewound = place !== this.place || (hasRun(state) && current?.hasOverrun(state) === true);
    this.place = place;
    if (isRewound) this.history.rewindTo(state);
    this.playback = isRewound ? undefined : current;
    if (hasRun(state) && !this.playback) {
      const batcher = new InputBatcher(runNumber, this.sendInput);
      const local = seat === undefined ? undefined : { heroId: heroIdOfSeat(seat), batcher, stats: this.stats };
      this.playback = new Playback(state, clock, local);
      this.runKey = `${reservation.roomId}/${reservation.sessionId}/${++this.playbacks}`;
    }
    const isAway = seats.find((view) => view.seat === seat)?.away ?? true;
    if (hasRun(state)) this.playback?.receive(state, events, isAway, performance.now());
    if (seat !== undefined) this.history.mark(state, this.playback?.unconfirmedTicks ?? 0);
  }
}
