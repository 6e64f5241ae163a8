import { Client, type Room } from "colyseus.js";
import type { GameEvent } from "../../shared/protocol/events.ts";
import type { ChoiceRefusal } from "../../shared/protocol/growth.ts";
import { RefusedError, type Refusal } from "../../shared/protocol/party.ts";
import {
  CLOSE_CODES,
  Message,
  SOCKET_PATH,
  type Admission,
  type CloseReason,
  type Pong,
} from "../../shared/protocol/wire/messages.ts";
import { RoomReader, RoomSchema, type RoomSnapshot } from "../../shared/protocol/wire/room-state.ts";
import { ANSWER_TIMEOUT_MS } from "./api.ts";
import { BURST, PING_IDS, pingOf } from "./ping.ts";
import type { ServerClock } from "./server-clock.ts";

/** The connection is dead after this many unanswered pings. It is a count and not a time, so a frozen tab is not misjudged. */
const MAX_UNANSWERED = 5;

export interface ConnectionListener {
  /** `events` are those that came with this state. */
  onState(state: RoomSnapshot, events: readonly GameEvent[]): void;
  onChoiceRefused(refusal: ChoiceRefusal): void;
  /** How many grades the server has overturned since this was last asked, for its metrics. */
  takeMispredictions(): number;
  /** With no refusal, the connection dropped and may be tried again. */
  onClose(refusal: Refusal | undefined): void;
}

const dismissalOf = (code: number): CloseReason | undefined =>
  (Object.keys(CLOSE_CODES) as CloseReason[]).find((reason) => CLOSE_CODES[reason] === code);

/** One socket to a room. It synchronises the server clock by pings, and reports each state until it closes. */
export class RoomConnection {
  /** Bytes of payload received since joining. */
  bytesDown = 0;
  private room: Room | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private pings = 0;
  private pongs = 0;
  private readonly sentMs: number[] = [];
  private readonly reader = new RoomReader();
  /** States wait here until there is a clock to play them by. */
  private readonly early: Parameters<ConnectionListener["onState"]>[] = [];
  private isClosed = false;
  private settle: (refusal?: Refusal) => void = () => undefined;

  constructor(
    private readonly clock: ServerClock,
    private readonly listener: ConnectionListener,
  ) {}

  /** Resolves once the state has come and the clock is set. Rejects with a `RefusedError`. */
  open(serverUrl: string, { reservation }: Admission): Promise<void> {
    return new Promise((resolve, reject) => {
      const deadline = setTimeout(() => this.drop(undefined), ANSWER_TIMEOUT_MS);
      this.settle = (refusal) => {
        clearTimeout(deadline);
        if (refusal) reject(new RefusedError(refusal));
        else resolve();
      };
      new Client(serverUrl + SOCKET_PATH).consumeSeatReservation(reservation, RoomSchema).then(
        (room) => this.attach(room),
        () => this.drop(undefined),
      );
    });
  }

  send(type: number, bytes: Uint8Array): void {
    if (this.room?.connection.isOpen) this.room.sendBytes(type, bytes);
  }

  /** With `keepsSeat`, the socket closes without a goodbye, so the room holds the seat as it does after a drop. */
  leave(keepsSeat: boolean): void {
    if (!keepsSeat && this.room?.connection.isOpen) void this.room.leave();
    this.stop("unreachable");
  }

  /** The connection is ready once half of the first pings are answered. */
  private get isReady(): boolean {
    return this.pongs >= BURST / 2;
  }

  private attach(room: Room): void {
    room.reconnection.enabled = false;
    if (this.isClosed) return room.connection.close();
    this.room = room;
    const handlers = room.connection.events;
    const receive = handlers.onmessage;
    handlers.onmessage = (event: MessageEvent<ArrayBuffer>) => {
      this.bytesDown += event.data.byteLength;
      if (!this.isClosed) receive?.(event);
    };
    room.onStateChange((node) => {
      const { state, events } = this.reader.read(node);
      if (this.isReady) this.listener.onState(state, events);
      else this.early.push([state, events]);
    });
    room.onLeave((code) => this.drop(dismissalOf(code)));
    room.onMessage(Message.choice, (refusal: ChoiceRefusal) => this.listener.onChoiceRefused(refusal));
    room.onMessage(Message.ping, ([id, serverMs, waitedMs]: Pong) => {
      this.clock.record(this.sentMs[id] ?? 0, serverMs, performance.now(), waitedMs);
      if (++this.pongs !== BURST / 2) return;
      for (const [state, events] of this.early.splice(0)) this.listener.onState(state, events);
      this.settle();
    });
    this.ping();
  }

  private ping(): void {
    if (this.pings - Math.max(this.pongs, BURST) >= MAX_UNANSWERED) return this.drop(undefined);
    const { bytes, nextMs } = pingOf(this.pings, this.clock.isSteady, this.listener.takeMispredictions());
    this.sentMs[this.pings++ % PING_IDS] = performance.now();
    this.send(Message.ping, bytes);
    this.timer = setTimeout(() => this.ping(), nextMs);
  }

  private drop(refusal: Refusal | undefined): void {
    if (this.isClosed) return;
    this.stop(refusal ?? "unreachable");
    if (this.isReady) this.listener.onClose(refusal);
  }

  private stop(refusal: Refusal): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    if (this.room?.connection.isOpen) this.room.connection.close();
    this.settle(refusal);
  }
}
