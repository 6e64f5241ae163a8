import type { Logger } from "pino";
import { Piscina } from "piscina";
import { RefusedError } from "../../shared/protocol/party.ts";
import { workerEntry } from "../paths.ts";
import type { DatabaseLocation } from "./database.ts";
import { OVER_SHARE, type StoreCall } from "./store-scheduler.ts";
import type { LogEntry, Store } from "./store.ts";

/** The database cannot be used just now. Its message is the cause, in one line. */
export class StorageError extends Error {
  readonly status = 503;
}

/** Calls a method of the `Store`, with no retry. Rejects with a `StorageError`. */
type Ask = <Method extends keyof Store>(
  method: Method,
  ...args: Parameters<Store[Method]>
) => ReturnType<Store[Method]>;

/** Runs the `Store` on a worker thread, so that it never delays a tick. Its `StoreScheduler` orders the calls. */
export class StoreThread {
  private readonly thread: Piscina<StoreCall, unknown>;
  private readonly calls = new Set<Promise<unknown>>();
  /** It is shared with the thread, which cannot read a message while SQLite blocks it. */
  private readonly isEnding = new Int32Array(new SharedArrayBuffer(4));
  private readonly isSqlite: boolean;

  constructor({ dataDir, databaseUrl }: DatabaseLocation, log: Logger) {
    this.isSqlite = !databaseUrl;
    this.thread = new Piscina<StoreCall, unknown>({
      ...workerEntry("store/store-worker.ts"),
      workerData: { dataDir, databaseUrl, isEnding: this.isEnding },
      minThreads: 1,
      maxThreads: 1,
      concurrentTasksPerWorker: Number.MAX_SAFE_INTEGER,
      // With atomics an idle thread blocks, and would not notice that a database connection has closed.
      atomics: "disabled",
    })
      .on("error", (error: unknown) => log.error({ err: error }, "The storage thread failed"))
      .on("message", ({ level, fields, message }: LogEntry) => log[level](fields, message));
  }

  /** Asks on behalf of a client. If the address's own backlog is too long, a call rejects with a `RefusedError`. */
  readonly askFor =
    (address: string | undefined): Ask =>
    (method, ...args) =>
      this.run({ method, args, address, askedNs: process.hrtime.bigint() }).catch(({ message }: Error) => {
        throw message === OVER_SHARE ? new RefusedError("tooFast") : new StorageError(message);
      }) as ReturnType<Store[typeof method]>;

  /** Asks on the server's own behalf. */
  readonly ask = this.askFor(undefined);

  /**
   * Ending the thread in the middle of a call to SQLite aborts the process. So it is told to start no further call, and the
   * one under way is given time to meet its lock's time-out.
   */
  async destroy(): Promise<void> {
    Atomics.store(this.isEnding, 0, 1);
    if (this.isSqlite) await Promise.allSettled(this.calls);
    await this.thread.destroy();
  }

  private run(call: StoreCall): Promise<unknown> {
    const answer = this.thread.run(call).finally(() => this.calls.delete(answer));
    this.calls.add(answer);
    return answer;
  }
}
