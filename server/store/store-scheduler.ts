import PQueue from "p-queue";
import { ADDRESS_SHARE, FairQueue } from "../fair-queue.ts";
import { currentPause } from "./batches.ts";
import { CONNECTIONS_PER_USE } from "./database.ts";

/** These writes never wait behind a query, and are never refused. */
const WRITES = new Set(["save", "writeRooms"]);
/** Nor are these. But they can wait for another process's locks, so they may not take every connection. */
const CLAIMS = new Set(["startUp", "claimRoom", "revokeLeases", "sweepRooms"]);

/** A query that has been queued for this long is refused, so that a locked database cannot build up a backlog. */
const LONGEST_WAIT_MS = 5000;
/** A call that works in batches gives way once it has run for this long. */
const SLICE_MS = 1;
/**
 * A client's query is charged this much more, for what the rooms' thread spends on copying, encoding and compressing its
 * answer. So an address gets about 120 a second, a little more than its limit for a minute allows on average.
 */
const ANSWER_MS = 2;

/** The message with which a call is refused when it waited because its own address had asked for too much. */
export const OVER_SHARE = "the address is over its share of the database";

export interface StoreCall {
  readonly method: string;
  readonly args: readonly unknown[];
  /** The address of the client that it is for, if any. */
  readonly address: string | undefined;
  /** When it was asked, on the monotonic clock that all threads share. */
  readonly askedNs: bigint;
}

/**
 * Orders the calls on the storage thread. Writes start as they arrive. Queries take turns by address, and the server's own
 * by method. SQLite's calls block, so there a write waits for at most the one batch or query that is running.
 */
export class StoreScheduler {
  private readonly claims = new PQueue({ concurrency: CONNECTIONS_PER_USE });
  private readonly queries: FairQueue;

  constructor(engine: "sqlite" | "postgres") {
    const concurrency = engine === "postgres" ? CONNECTIONS_PER_USE : 1;
    this.queries = new FairQueue({ concurrency, share: ADDRESS_SHARE * concurrency, leastChargeMs: 0.25 });
  }

  run(call: StoreCall, work: () => Promise<unknown>): Promise<unknown> {
    if (WRITES.has(call.method)) return work();
    return CLAIMS.has(call.method) ? this.claims.add(work) : this.runQuery(call, work);
  }

  private async runQuery({ method, address, askedNs }: StoreCall, work: () => Promise<unknown>): Promise<unknown> {
    const key = address ?? method;
    let turn = await this.queries.take(key);
    let startMs = performance.now();
    const pause = async (): Promise<void> => {
      if (performance.now() - startMs < SLICE_MS) return;
      // It goes on ahead of its address's other calls, so that one address has only one long call in memory.
      const next = this.queries.take(key, "first");
      turn.end();
      turn = await next;
      startMs = performance.now();
    };
    try {
      if (Number(process.hrtime.bigint() - askedNs) / 1e6 > LONGEST_WAIT_MS)
        throw new Error(address !== undefined && turn.isOverShare ? OVER_SHARE : "the database is busy");
      return await currentPause.run(pause, work);
    } finally {
      if (address !== undefined) this.queries.charge(key, ANSWER_MS);
      turn.end();
    }
  }
}
