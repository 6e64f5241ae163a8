import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { FairQueue } from "../fair-queue.ts";
import type { Turns } from "./turns.ts";

/** Requests from one address that are waiting or being answered. Ninety browsers open six connections each. */
export const MAX_OPEN_REQUESTS = 1000;
/** Requests sent on one connection ahead of their answers. No browser sends any. */
export const MAX_PIPELINED_REQUESTS = 64;
/** A connection that takes none of its answer for this long is closed. Node may allow up to twice as long. */
const STALLED_MS = 30_000;
/** Sending this much of an answer takes about a millisecond of the thread's time. */
const BYTES_PER_MS = 200_000;
/** Express leaves a router by way of an immediate, so an error is answered after the turn that caused it. */
const ERROR_MS = 0.5;

interface GateOptions {
  readonly addressOf: (request: IncomingMessage) => string;
  /**
   * Called as each request arrives, and as each piece of a file is sent. Hundreds of either can be ready together, and no
   * timer fires until all have been handled.
   */
  readonly onWork?: () => void;
  readonly answer: RequestListener;
  /** Answers a request that is past the limit. It waits for no turn, so it must be cheap. */
  readonly refuse: RequestListener;
}

/**
 * Every request and socket upgrade waits here for its address's turn, before any work is done on it. So no burst from
 * one address holds up a tick or another address.
 */
export class Gate {
  private readonly open = new Map<string, number>();
  private readonly pipelined = new WeakMap<Socket, number>();

  /** Even refusing thousands of requests at once would hold the thread, so one is refused in each iteration of the loop. */
  private readonly refusals = new FairQueue({ concurrency: 1, share: Infinity, leastChargeMs: 0 });

  constructor(
    private readonly turns: Turns,
    private readonly options: GateOptions,
  ) {}

  readonly onRequest = (request: IncomingMessage, response: ServerResponse): void => {
    const { socket } = request;
    this.options.onWork?.();
    if (response.socket) return this.admit(request, response);
    // A pipelined request waits for the connection. Until its answer has that, it would not learn of its closing.
    const count = (change: number): unknown => this.pipelined.set(socket, (this.pipelined.get(socket) ?? 0) + change);
    if (this.pipelined.get(socket) === MAX_PIPELINED_REQUESTS) return void socket.destroy();
    count(1);
    response.once("socket", () => {
      count(-1);
      process.nextTick(() => this.admit(request, response));
    });
  };

  /** Calls `decide` at the address's turn, or without waiting for that with false if the address is past its limit. */
  readonly onUpgrade = (request: IncomingMessage, decide: (isAdmitted: boolean) => void): void => {
    this.options.onWork?.();
    const address = this.options.addressOf(request);
    if (!this.enter(address)) return this.refuse(address, () => decide(false));
    this.turns.run(address, () => {
      this.leave(address);
      decide(true);
    });
  };

  private admit(request: IncomingMessage, response: ServerResponse): void {
    const { addressOf, answer, refuse } = this.options;
    const { socket } = request;
    if (socket.destroyed) return;
    const address = addressOf(request);
    if (!this.enter(address)) return this.refuse(address, () => refuse(request, response));
    this.turns.run(address, () => {
      // A request that its client has given up counts until now, because it has been in the queue until now.
      if (socket.destroyed) return this.leave(address);
      const bytesBefore = socket.bytesWritten;
      // An answer that is not ready yet, such as a replay that is being baked, is not the client's fault.
      response.setTimeout(STALLED_MS, () => socket.writableLength > 0 && socket.destroy());
      response.once("close", () => {
        this.leave(address);
        const sendingMs = Math.max(0, socket.bytesWritten - bytesBefore) / BYTES_PER_MS;
        this.turns.charge(address, sendingMs + (response.statusCode >= 400 ? ERROR_MS : 0));
      });
      response.once("pipe", (file) => file.on("data", () => this.options.onWork?.()));
      answer(request, response);
    });
  }

  private refuse(address: string, send: () => void): void {
    void this.refusals.take(address).then((turn) => {
      turn.end();
      send();
    });
  }

  private enter(address: string): boolean {
    const count = this.open.get(address) ?? 0;
    if (count < MAX_OPEN_REQUESTS) this.open.set(address, count + 1);
    return count < MAX_OPEN_REQUESTS;
  }

  private leave(address: string): void {
    const count = this.open.get(address) ?? 0;
    if (count > 1) this.open.set(address, count - 1);
    else this.open.delete(address);
  }
}
