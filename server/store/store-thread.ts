import PQueue from "p-queue";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import { workerEntry } from "../paths.ts";
import { POSTGRES_CONNECTIONS, type DatabaseLocation } from "./database.ts";
import type { StoreCall } from "./store-worker.ts";
import type { LogEntry, Store } from "./store.ts";

/** A query that has waited this long for its turn is refused, so that a locked database cannot build a queue. */
const LONGEST_WAIT_MS = 5000;

/** The database cannot be used just now. Its message is the cause, in one line. */
export class StorageError extends Error {
  readonly status = 503;
}

/** The store on a thread of its own, so that nothing it does delays a tick. Saves go first, then calls in order. */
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
      // Otherwise an idle thread sleeps, and would not hear a connection close.
      atomics: "disabled",
      niceIncrement: 5,
    })
      .on("error", (error: unknown) => log.error({ err: error }, "The storage thread failed"))
      .on("message", ({ level, fields, message }: LogEntry) => log[level](fields, message));
  }

  /** Calls the store once. Rejects with a `StorageError`. */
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
