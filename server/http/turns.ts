import type { RequestHandler } from "express";
import { ADDRESS_SHARE, FairQueue } from "../fair-queue.ts";
import { addressOf } from "./middleware.ts";

/** What a request costs outside its turn, in parsing and in sending the answer. So an address gets 500 a second at most. */
const LEAST_CHARGE_MS = 0.6;

/** Shares the rooms' thread among addresses. Work is done one piece at a time, so a tick waits for at most one. */
export class Turns extends FairQueue {
  constructor() {
    super({ concurrency: 1, share: ADDRESS_SHARE, leastChargeMs: LEAST_CHARGE_MS });
  }

  /** Calls `work` at the address's turn, and charges for it and for the promises that it settles at once. */
  run(address: string, work: () => void, place?: "first"): void {
    void this.take(address, place).then((turn) => {
      let startMs = 0;
      // Two immediates that are set together have nothing between them but the first one's ticks and microtasks.
      setImmediate(() => {
        startMs = performance.now();
        work();
      });
      setImmediate(() => turn.end(performance.now() - startMs));
    });
  }
}

const turnsByApp = new WeakMap<object, Turns>();

/** An app's gate and its routes draw on the same shares. */
export function turnsOf(app: object): Turns {
  const turns = turnsByApp.get(app) ?? new Turns();
  turnsByApp.set(app, turns);
  return turns;
}

/** Goes after a body parser. Many requests' bodies can arrive together, long after the turns in which they began. */
export const takeTurn: RequestHandler = (request, _response, next) =>
  turnsOf(request.app).run(addressOf(request), next, "first");

/** For a route whose work is spread over many steps. An address has one such request under way, and pays for all its time. */
export function oneAtATime(): RequestHandler {
  const queue = new FairQueue({ concurrency: Infinity, share: ADDRESS_SHARE, leastChargeMs: 0 });
  return async (request, response, next) => {
    const turn = await queue.take(addressOf(request));
    if (response.closed) return turn.end();
    response.once("close", () => turn.end());
    next();
  };
}
