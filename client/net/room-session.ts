import type { GameEvent } from "../../shared/protocol/events.ts";
import type { Choice, ChoiceRefusal } from "../../shared/protocol/growth.ts";
import type { InputSource } from "../../shared/protocol/input.ts";
import { heroIdOfSeat } from "../../shared/protocol/names.ts";
import {
  RefusedError,
  type Entry,
  type PartyCommand,
  type PartyView,
  type Refusal,
} from "../../shared/protocol/party.ts";
import { Message, type Admission } from "../../shared/protocol/wire/messages.ts";
import type { RoomSnapshot } from "../../shared/protocol/wire/room-state.ts";
import type { RunTally } from "../../shared/stats/tally.ts";
import type { Frame } from "../frame.ts";
import { NoAnswerError, requestEntry } from "./api.ts";
import { gradeLink } from "./playback-clock.ts";
import { entryBack, isTemporary, keepingCode } from "./reentry.ts";
import { Retry, type RetryPolicy } from "./retry.ts";
import { RoomConnection } from "./room-connection.ts";
import { RunTracker } from "./run-tracker.ts";
import { ServerClock } from "./server-clock.ts";
import { DEFAULT_PATIENCE_MS, type Session, type SessionOptions } from "./session.ts";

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
  /** A restored room is in another process, which has a clock of its own. */
  clock = new ServerClock();
  private readonly run = new RunTracker((bytes) => this.link?.send(Message.input, bytes));
  readonly stats = this.run.stats;
  private link: RoomConnection | undefined;
  private earlierBytes = 0;
  private reportedOverturned = 0;
  private readonly listeners = new Set<() => void>();
  private readonly refusalListeners = new Set<(refusal: ChoiceRefusal) => void>();
  private readonly left = new AbortController();
  /** A solo room is started at first, and again if a crash puts it back in its lobby, but not after its results. */
  private mayStart = true;

  constructor(
    private readonly serverUrl: string,
    private readonly entry: Entry,
    private readonly options: SessionOptions = {},
  ) {}

  get result(): RunTally | undefined {
    return this.state.result?.tally;
  }

  get bytesDown(): number {
    return this.earlierBytes + (this.link?.bytesDown ?? 0);
  }

  get runKey(): string {
    return this.run.runKey;
  }

  /** Rejects with a `RefusedError`. */
  async enter(): Promise<void> {
    const { entry } = this;
    const { waitsFor, seatCode, isWanted } = this.options;
    if (!waitsFor || !("code" in entry)) await this.open(await requestEntry(this.serverUrl, entry), entry);
    else {
      await this.retry(seatCode ? { ...entry, code: seatCode } : entry, {
        isTemporary: (error) =>
          isTemporary(error.refusal, entry) && (waitsFor === "server" || !(error instanceof NoAnswerError)),
        keepsTrying: (waitedMs) => waitedMs < this.patienceMs && isWanted?.() !== false,
      });
    }
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  songMs(localMs: number): number | undefined {
    return this.run.playback?.songMs(localMs);
  }

  drive(localMs: number, inputSource: InputSource): void {
    if (!this.reconnecting && !this.refusal && !this.left.signal.aborted)
      this.run.playback?.drive(localMs, inputSource);
  }

  frame(localMs: number, pictureLeadMs: number): Frame | undefined {
    const { clock, seat, party, runKey } = this;
    const { playback } = this.run;
    if (!playback) return undefined;
    return {
      ...playback.frame(localMs, pictureLeadMs),
      runKey,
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
    this.left.abort();
    this.listeners.clear();
    this.refusalListeners.clear();
    this.link?.leave(keepsSeat);
  }

  private get patienceMs(): number {
    return this.options.patienceMs ?? DEFAULT_PATIENCE_MS;
  }

  private retry(entry: Entry, policy: Omit<RetryPolicy, "signal">): Promise<void> {
    return new Retry({ ...policy, signal: this.left.signal }).run(
      (signal) => requestEntry(this.serverUrl, entry, signal),
      (answer) => this.open(answer, entry),
    );
  }

  private async open(answer: Admission, entry: Entry): Promise<void> {
    if (answer.build !== undefined && this.options.acceptsBuild?.(answer.build) === false)
      throw new RefusedError("outdated");
    const before = this.admission as Admission | undefined;
    const admission = keepingCode(answer, entry, before?.code ?? ("code" in this.entry ? this.entry.code : undefined));
    if (admission.reservation.roomId !== before?.reservation.roomId) this.clock = new ServerClock();
    this.admission = admission;
    ({ seat: this.seat, seatToken: this.seatToken } = admission);
    const link = new RoomConnection(this.clock, {
      onState: (state, events) => this.receive(state, events),
      onChoiceRefused: (refusal) => this.refuseChoice(refusal),
      takeMispredictions: () => {
        const reported = this.reportedOverturned;
        this.reportedOverturned = this.stats.overturned;
        return this.reportedOverturned - reported;
      },
      onClose: (refusal) => this.noteClose(refusal ?? "unreachable"),
    });
    this.earlierBytes = this.bytesDown;
    this.link = link;
    await link.open(this.serverUrl, admission);
  }

  private receive(state: RoomSnapshot, events: readonly GameEvent[]): void {
    const before = this.state as RoomSnapshot | undefined;
    this.state = state;
    const { code, invite } = this.admission;
    if (state.party !== before?.party) this.party = { ...state.party, code, invite };
    if (state.party.status !== "lobby") this.mayStart = state.party.status !== "ended";
    this.run.receive(state, events, this.admission, this.clock);
    if (state.party !== before?.party || state.result !== before.result) this.announce();
  }

  private noteClose(refusal: Refusal): void {
    const { entry, patienceMs } = this;
    if (!isTemporary(refusal, entry) || patienceMs === 0) return this.end(refusal);
    this.run.playback?.hold();
    this.setReconnecting(true);
    this.retry(entryBack(entry, this.admission), {
      isTemporary: (error) => isTemporary(error.refusal, entry),
      keepsTrying: (waitedMs) => waitedMs < patienceMs,
    }).then(
      () => this.setReconnecting(false),
      (error: unknown) => {
        if (!(error instanceof RefusedError)) throw error;
        if (this.left.signal.aborted) return;
        // A server that has restarted may no longer know a code that was right.
        this.end(error.refusal === "wrongCode" || error.refusal === "tooManyGuesses" ? "expired" : error.refusal);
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

  /** A solo room's lobby is never shown. The command that ends it is sent on each change, in case a drop loses it. */
  private announce(): void {
    const { party, seat, refusal, mayStart } = this;
    if (mayStart && !refusal && seat !== undefined && party.kind === "solo" && party.status === "lobby")
      this.send({ type: "ready", ready: true, awaitsInput: this.options.awaitsInput });
    else for (const listener of [...this.listeners]) listener();
  }
}
