import type { EventEmitter } from "node:events";
import type { Socket } from "node:net";
import { ClientState, Protocol, type Client } from "@colyseus/core";
import { Message, PING_NOTICE_MS, type Pong } from "../../../shared/protocol/wire/messages.ts";
import { scheduler } from "../scheduler.ts";
import { DirectSocket } from "./direct-socket.ts";
import { frameOf, readShortFrames } from "./frames.ts";

const MESSAGE_TYPES: readonly unknown[] = Object.values(Message);
const OPEN = 1;
/** A ping can come this much sooner than its notice said, since its trip may be faster than the notice's was. */
const PING_EARLY_MS = 50;

/** What Colyseus's type for `client.ref` leaves out. `sockets.test.ts` fails if the private members change. */
interface WebSocket extends EventEmitter {
  readonly readyState: number;
  readonly bufferedAmount: number;
  terminate(): void;
  readonly _socket: Socket;
  readonly _receiver: {
    readonly _state: number;
    readonly _bufferedBytes: number;
    readonly _fragmented: number;
    write(chunk: Buffer): boolean;
  };
}

export interface SocketListener {
  /** `body` is that of one of the game's own messages. */
  onMessage(type: number, body: Uint8Array, nowMs: number): void;
  /** The client has sent something malformed, or too much. */
  onViolation(): void;
}

/** A room sends the same bytes to one client after another, so they are framed once. */
let lastSent: { readonly payload: Uint8Array; readonly frame: Buffer } | undefined;

/**
 * One client's WebSocket. It accepts only the game's own messages, and the frames with which a stock client joins, pings
 * and leaves. Input has no effect until the next patch, so while it flows the socket is read once, just before each patch.
 */
export class ClientSocket {
  private readonly ws: WebSocket;
  private readonly direct: DirectSocket;
  private hasNewInput = false;
  /** When the room will next poll, if input has been flowing. */
  private pollMs = Infinity;
  /** When the socket was last known to hold nothing. */
  private polledMs = 0;
  /** A ping that must be timed as it arrives is expected from this time, so the socket is not polled until it has. */
  private pingDueMs = 0;
  /** When the bytes that are being handled were read. */
  private readMs = 0;
  private messages = 0;
  private countedFromMs = performance.now();

  constructor(
    private readonly client: Client,
    private readonly messagesPerSecond: number,
    private readonly listener: SocketListener,
  ) {
    this.ws = client.ref as unknown as WebSocket;
    this.direct = new DirectSocket(this.ws._socket);
    const sendByColyseus = client.raw.bind(client);
    client.raw = (payload, options, onSent) => (onSent ? sendByColyseus(payload, options, onSent) : this.send(payload));
    const { _receiver: receiver } = this.ws;
    const parse = receiver.write.bind(receiver);
    receiver.write = (chunk) => {
      this.readMs = performance.now();
      const rest = this.readShortMessages(chunk);
      return !rest || parse(rest);
    };
    // Colyseus adds its own listener after `onJoin`, and that one ignores a client that has been kicked.
    this.ws.on("message", (message: Buffer) => this.receive(message, 0, message.length));
  }

  /** Bytes that the process holds for this client, beyond what the kernel holds. */
  get queuedBytes(): number {
    return this.ws.bufferedAmount;
  }

  terminate(): void {
    this.ws.terminate();
  }

  /** Handles the messages that have waited for this patch. */
  poll(nowMs: number): void {
    if (!this.direct.isPolled) return;
    const chunk = this.direct.poll();
    this.readMs = performance.now();
    const rest = chunk && this.readShortMessages(chunk);
    if (rest) this.ws._socket.emit("data", rest);
    this.polledMs = nowMs;
  }

  /** Says when `poll` will next be called. With Infinity, messages are handled as they come. */
  planPoll(atMs: number): void {
    this.pollMs = this.hasNewInput ? atMs : Infinity;
    this.hasNewInput = false;
    this.choosePolling();
  }

  private choosePolling(): void {
    const isPolled = this.pollMs < this.pingDueMs && this.ws.readyState === OPEN;
    if (isPolled === this.direct.isPolled) return;
    if (isPolled) this.polledMs = performance.now();
    this.direct.setPolled(isPolled);
  }

  private answerPing([id = 0, , notice = 0]: Uint8Array): void {
    const nowMs = performance.now();
    const waitedMs = this.direct.isPolled ? nowMs - this.polledMs : 0;
    this.client.send(Message.ping, [id, nowMs, waitedMs] satisfies Pong);
    this.pingDueMs = nowMs - waitedMs + notice * PING_NOTICE_MS - PING_EARLY_MS;
    this.choosePolling();
  }

  /** Returns the bytes that are left for `ws` to parse, if any are. */
  private readShortMessages(chunk: Buffer): Buffer | undefined {
    const { _state, _bufferedBytes, _fragmented } = this.ws._receiver;
    const isBetweenMessages = _state === 0 && _bufferedBytes === 0 && !_fragmented && this.ws.readyState === OPEN;
    const read = isBetweenMessages ? readShortFrames(chunk, this.onShortMessage) : 0;
    return read === chunk.length ? undefined : chunk.subarray(read);
  }

  private send(payload: Uint8Array): void {
    if (this.ws.readyState !== OPEN) return;
    if (lastSent?.payload !== payload) lastSent = { payload, frame: frameOf(payload) };
    this.direct.write(lastSent.frame);
  }

  private readonly onShortMessage = (chunk: Buffer, start: number, end: number): void => {
    if (chunk[start] === Protocol.ROOM_DATA_BYTES) this.receive(chunk, start, end);
    else this.ws.emit("message", chunk.subarray(start, end), true);
  };

  private receive(bytes: Buffer, start: number, end: number): void {
    const { client, listener } = this;
    if (client.state === ClientState.LEAVING) return;
    if (!this.isExpected(bytes, start, end) || this.isFlooding()) return listener.onViolation();
    if (bytes[start] !== Protocol.ROOM_DATA_BYTES) return;
    const type = bytes[start + 1] ?? Message.input;
    const body = new Uint8Array(bytes.buffer, bytes.byteOffset + start + 2, end - start - 2);
    if (type === Message.input) this.hasNewInput = true;
    else if (type === Message.ping) this.answerPing(body);
    listener.onMessage(type, body, this.readMs);
  }

  private isExpected(bytes: Buffer, start: number, end: number): boolean {
    const code = bytes[start];
    const isBare = end - start === 1;
    if (isBare && (code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM)) return true;
    // Answers to a client that has not finished joining would pile up in Colyseus without limit.
    if (this.client.state === ClientState.JOINING) return false;
    if (isBare) return code === Protocol.PING;
    return end > start && code === Protocol.ROOM_DATA_BYTES && MESSAGE_TYPES.includes(bytes[start + 1]);
  }

  /** Colyseus's own limit runs on the wall clock, and would count the backlog of a stall against the client. */
  private isFlooding(): boolean {
    if (++this.messages <= this.messagesPerSecond) return false;
    const nowMs = performance.now();
    if (nowMs - this.countedFromMs < 1000)
      return this.messages > this.messagesPerSecond * (1 + scheduler.stalledMs(nowMs) / 1000);
    this.messages = 1;
    this.countedFromMs = nowMs;
    return false;
  }
}
