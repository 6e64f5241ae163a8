import type { GameEvent } from "../../shared/protocol/events.ts";
import type { Choice, ChoiceRefusal } from "../../shared/protocol/growth.ts";
import type { InputSource } from "../../shared/protocol/input.ts";
import { heroIdOfSeat } from "../../shared/protocol/names.ts";
import {
  RefusedError,
  SEAT_HOLD_MS,
  type Entry,
  type PartyCommand,
  type PartyView,
  type Refusal,
} from "../../shared/protocol/party.ts";
import { Message, type Admission } from "../../shared/protocol/wire/messages.ts";
import type { RoomSnapshot } from "../../shared/protocol/wire/room-state.ts";
import type { RunTally } from "../../shared/stats/tally.ts";
import type { Frame } from "../frame.ts";
import { requestEntry } from "./api.ts";
import { emptyStats } from "./predicted-event-log.ts";
import { RoomConnection } from "./room-connection.ts";
import { InputBatcher } from "./input-batcher.ts";
import { hasRun, Playback } from "./playback.ts";
import { ServerClock } from "./server-clock.ts";
import type { Session } from "./session.ts";
import { gradeLink } from "./playback-clock.ts";

const RETRY_MS = 1000;
const WORTH_RETRYING: readonly Refusal[] = ["unreachable", "tooFast"];

const asJson = (body: PartyCommand | Choice): Uint8Array => new TextEncoder().encode(JSON.stringify(body));

export class RoomSession implements Session {
  seat: number | undefined;
  seatToken: string | undefined;
  reconnecting = false;
  refusal: Refusal | undefined;
  /** The latest state from the server, with nothing interpolated or predicted. Set before `enter` resolves. */
  state!: RoomSnapshot;
  party!: PartyView;
  private admission!: Admission;
  /** Tells this run from any other, in this room or in the next demo. */
  private runKey = "";
  readonly clock = new ServerClock();
  readonly stats = emptyStats();
  private link: RoomConnection | undefined;
  private earlierBytes = 0;
  private reportedOverturned = 0;
  private playback: Playback | undefined;
  private readonly listeners = new Set<() => void>();
  private readonly refusalListeners = new Set<(refusal: ChoiceRefusal) => void>();
  private retry: ReturnType<typeof setTimeout> | undefined;
  private hasLeft = false;
  private keepsSeat = false;

  constructor(
    private readonly serverUrl: string,
    private readonly entry: Entry,
  ) {}

  get result(): RunTally | undefined {
    return this.state.result?.tally;
  }

  get bytesDown(): number {
    return this.earlierBytes + (this.link?.bytesDown ?? 0);
  }

  /** Rejects with a `RefusedError`. */
  async enter(entry = this.entry): Promise<void> {
    const answer = await requestEntry(this.serverUrl, entry);
    // Any of the room's codes lets a seat's holder back in, so the page keeps the code that is already in its address.
    const isBack = entry.way === "join" && entry.seatToken !== undefined && entry.seatToken === answer.seatToken;
    const admission = isBack ? { ...answer, code: entry.code } : answer;
    if (admission.seatToken !== this.seatToken) this.playback = undefined;
    this.admission = admission;
    ({ seat: this.seat, seatToken: this.seatToken } = admission);
    const link = new RoomConnection(this.clock, {
      onState: (state, events) => this.receive(state, events),
      onChoiceRefused: (refusal) => this.refuseChoice(refusal),
      takeMispredictions: () => {
        const before = this.reportedOverturned;
        this.reportedOverturned = this.stats.overturned;
        return this.reportedOverturned - before;
      },
      onClose: (refusal) => (refusal ? this.end(refusal) : this.reconnect(performance.now())),
    });
    await link.open(this.serverUrl, admission);
    this.earlierBytes = this.bytesDown;
    this.link = link;
    if (this.hasLeft) link.leave(this.keepsSeat);
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  songMs(localMs: number): number | undefined {
    return this.playback?.songMs(localMs);
  }

  drive(localMs: number, inputSource: InputSource): void {
    if (!this.reconnecting && !this.refusal && !this.hasLeft) this.playback?.drive(localMs, inputSource);
  }

  frame(localMs: number, pictureLeadMs: number): Frame | undefined {
    const { playback, clock, seat, party } = this;
    if (!playback) return undefined;
    return {
      ...playback.frame(localMs, pictureLeadMs),
      runKey: this.runKey,
      heroId: seat === undefined ? undefined : heroIdOfSeat(seat),
      seats: party.seats,
      link: { roundTripMs: clock.roundTripMs, grade: this.reconnecting || this.refusal ? "lost" : gradeLink(clock) },
    };
  }

  send(command: PartyCommand): void {
    this.link?.send(Message.command, asJson(command));
  }

  choose(choice: Choice): void {
    if (this.seat === undefined || this.reconnecting || this.refusal) this.refuseChoice("notNow");
    else this.link?.send(Message.choice, asJson(choice));
  }

  onRefusal(listener: (refusal: ChoiceRefusal) => void): () => void {
    this.refusalListeners.add(listener);
    return () => this.refusalListeners.delete(listener);
  }

  leave(keepsSeat = false): void {
    this.hasLeft = true;
    this.keepsSeat = keepsSeat;
    clearTimeout(this.retry);
    this.listeners.clear();
    this.refusalListeners.clear();
    this.link?.leave(keepsSeat);
  }

  private receive(state: RoomSnapshot, events: readonly GameEvent[]): void {
    const before = this.state as RoomSnapshot | undefined;
    this.state = state;
    const { code, invite, reservation } = this.admission;
    if (state.party !== before?.party) this.party = { ...state.party, code, invite };
    if (hasRun(state)) {
      const { runNumber, seats } = state.party;
      const { seat, stats } = this;
      const runKey = `${reservation.roomId}/${runNumber}`;
      if (!this.playback || runKey !== this.runKey) {
        this.runKey = runKey;
        const batcher = new InputBatcher(runNumber, (bytes) => this.link?.send(Message.input, bytes));
        this.playback = new Playback(
          state,
          this.clock,
          seat === undefined ? undefined : { heroId: heroIdOfSeat(seat), batcher, stats },
        );
      }
      const isAway = seats.find((view) => view.seat === seat)?.away ?? true;
      this.playback?.receive(state, events, isAway, performance.now());
    } else {
      this.playback = undefined;
    }
    if (state.party !== before?.party || state.result !== before.result) this.announce();
  }

  /** Retries until the server would have given the seat up. */
  private reconnect(sinceMs: number): void {
    const { entry, seatToken, party } = this;
    const { code } = party;
    const { guestToken, playedBy, entryId, hero, weapon } = entry;
    const again: Entry =
      "name" in entry
        ? { way: "join", name: entry.name, code, seatToken, guestToken, playedBy, entryId, hero, weapon }
        : entry.way === "demo"
          ? entry
          : { way: "watch", code, guestToken };
    this.setReconnecting(true);
    this.enter(again).then(
      () => this.setReconnecting(false),
      (error: unknown) => {
        if (!(error instanceof RefusedError)) throw error;
        if (this.hasLeft) return;
        // A server that has restarted no longer knows a code that was right.
        if (error.refusal === "wrongCode" || error.refusal === "tooManyGuesses") this.end("expired");
        else if (!WORTH_RETRYING.includes(error.refusal) || performance.now() - sinceMs > SEAT_HOLD_MS)
          this.end(error.refusal);
        else this.retry = setTimeout(() => this.reconnect(sinceMs), RETRY_MS);
      },
    );
  }

  private setReconnecting(reconnecting: boolean): void {
    if (reconnecting === this.reconnecting) return;
    this.reconnecting = reconnecting;
    this.announce();
  }

  private end(refusal: Refusal): void {
    this.refusal = refusal;
    this.reconnecting = false;
    this.announce();
  }

  private refuseChoice(refusal: ChoiceRefusal): void {
    for (const listener of [...this.refusalListeners]) listener(refusal);
  }

  private announce(): void {
    for (const listener of [...this.listeners]) listener();
  }
}
