import type { Socket } from "node:net";
import { ClientState, Protocol, type Client } from "@colyseus/core";
import * as ws from "ws";
import { Message, PING_NOTICE_MS, type Pong } from "../../../shared/protocol/wire/messages.ts";
import { scheduler } from "../scheduler.ts";
import { SocketPoller } from "./socket-poller.ts";

const MESSAGE_TYPES: readonly unknown[] = Object.values(Message);
const { OPEN } = ws.WebSocket;
/** A ping can come this much sooner than its notice said, since its trip may be faster than the notice's was. */
const PING_EARLY_MS = 50;

/** `ws` exports its `Sender`, but its types leave that out. */
const { Sender } = ws as unknown as { Sender: { frame(payload: Uint8Array, options: object): Uint8Array[] } };
const WHOLE_BINARY = { fin: true, opcode: 2, mask: false, readOnly: true, rsv1: false };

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
  private readonly ws: ws.WebSocket;
  private readonly socket: Socket;
  private readonly poller: SocketPoller;
  /** Colyseus's own listeners for messages, which are given only the frames of its protocol. */
  private colyseusListeners: ((message: Buffer) => void)[] = [];
  private hasNewInput = false;
  /** When the room will next poll, if input has been flowing. */
  private pollMs = Infinity;
  /** When the socket was last known to hold nothing. */
  private polledMs = 0;
  /** A ping that must be timed as it arrives is expected from this time, so the socket is not polled until it has. */
  private pingDueMs = 0;
  private messages = 0;
  private countedFromMs = performance.now();

  constructor(
    private readonly client: Client,
    private readonly messagesPerSecond: number,
    private readonly listener: SocketListener,
  ) {
    this.ws = client.ref as ws.WebSocket;
    this.socket = (this.ws as unknown as { _socket: Socket })._socket;
    this.poller = new SocketPoller(this.socket);
    const sendByColyseus = client.raw.bind(client);
    client.raw = (payload, options, onSent) => (onSent ? sendByColyseus(payload, options, onSent) : this.send(payload));
    this.ws.on("message", this.onMessage);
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
    if (!this.poller.isPolled) return;
    const chunk = this.poller.poll();
    if (chunk) this.socket.emit("data", chunk);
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
    if (isPolled === this.poller.isPolled) return;
    if (isPolled) this.polledMs = performance.now();
    this.poller.setPolled(isPolled);
  }

  private answerPing([id = 0, , notice = 0]: Uint8Array): void {
    const nowMs = performance.now();
    const waitedMs = this.poller.isPolled ? nowMs - this.polledMs : 0;
    this.client.send(Message.ping, [id, nowMs, waitedMs] satisfies Pong);
    const dueMs = nowMs - waitedMs + notice * PING_NOTICE_MS - PING_EARLY_MS;
    // A room that is running late has its next poll in the past too, perhaps before this time.
    this.pingDueMs = dueMs > nowMs ? dueMs : 0;
    this.choosePolling();
  }

  private send(payload: Uint8Array): void {
    if (this.ws.readyState !== OPEN) return;
    if (lastSent?.payload !== payload)
      lastSent = { payload, frame: Buffer.concat(Sender.frame(payload, WHOLE_BINARY)) };
    this.socket.write(lastSent.frame);
  }

  private readonly onMessage = (message: Buffer): void => {
    if (this.client.state === ClientState.LEAVING) return;
    if (!this.isExpected(message) || this.isFlooding()) return this.listener.onViolation();
    if (message[0] !== Protocol.ROOM_DATA_BYTES) return this.passToColyseus(message);
    const type = message[1] ?? Message.input;
    const body = message.subarray(2);
    if (type === Message.input) this.hasNewInput = true;
    else if (type === Message.ping) this.answerPing(body);
    this.listener.onMessage(type, body, performance.now());
  };

  /** Colyseus adds its listener after `onJoin`. That is taken off at the client's first frame, which it still gets. */
  private passToColyseus(message: Buffer): void {
    if (this.client.state !== ClientState.JOINING)
      return this.colyseusListeners.forEach((listener) => listener(message));
    this.colyseusListeners = this.ws.listeners("message").filter((each) => each !== this.onMessage) as never;
    this.ws.removeAllListeners("message").on("message", this.onMessage);
  }

  private isExpected(message: Buffer): boolean {
    const code = message[0];
    const isBare = message.length === 1;
    if (isBare && (code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM)) return true;
    // Answers to a client that has not finished joining would pile up in Colyseus without limit.
    if (this.client.state === ClientState.JOINING) return false;
    return isBare ? code === Protocol.PING : code === Protocol.ROOM_DATA_BYTES && MESSAGE_TYPES.includes(message[1]);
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
