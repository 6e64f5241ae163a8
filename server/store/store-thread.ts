import PQueue from "p-queue";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import { workerEntry } from "../paths.ts";
import { POSTGRES_CONNECTIONS, type DatabaseLocation } from "./database.ts";
import type { StoreCall } from "./store-worker.ts";
import type { LogEntry, Store } from "./store.ts";

/** A query that has been queued for this long is refused, so that a locked database cannot build up a backlog. */
const LONGEST_WAIT_MS = 5000;

/** The database cannot be used just now. Its message is the cause, in one line. */
export class StorageError extends Error {
  readonly status = 503;
}

/** Runs the `Store` on a worker thread, so that it never delays a tick. Saves go first, and other calls in order. */
export class StoreThread {
  private readonly thread: Piscina<StoreCall, unknown>;
  private readonly queue: PQueue;

  constructor({ dataDir, databaseUrl }: DatabaseLocation, log: Logger) {
    const concurrency = databaseUrl ? POSTGRES_CONNECTIONS : 1;
    this.queue = new PQueue({ concurrency });
    this.thread = new Piscina<StoreCall, unknown>({
      ...workerEntry("store/store-worker.ts"),
      workerData: { dataDir, databaseUrl },
      minThreads: 1,
      maxThreads: 1,
      concurrentTasksPerWorker: concurrency,
      // With atomics an idle thread blocks, and would not notice that a database connection has closed.
      atomics: "disabled",
      niceIncrement: 5,
    })
      .on("error", (error: unknown) => log.error({ err: error }, "The storage thread failed"))
      .on("message", ({ level, fields, message }: LogEntry) => log[level](fields, message));
  }

  /** Calls a method of the `Store`, with no retry. Rejects with a `StorageError`. */
  ask<Method extends keyof Store>(method: Method, ...args: Parameters<Store[Method]>): ReturnType<Store[Method]> {
    const isSave = method === "save";
    const askedMs = performance.now();
    const call = (): Promise<unknown> => {
      if (!isSave && performance.now() - askedMs > LONGEST_WAIT_MS) throw new Error("the database is busy");
      return this.thread.run({ method, args });
    };
    return this.queue.add(call, { priority: Number(isSave) }).catch((error: Error) => {
      throw new StorageError(error.message);
    }) as ReturnType<Store[Method]>;
  }

  destroy(): Promise<void> {
    return this.thread.destroy();
  }
}
