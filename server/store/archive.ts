import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import type { JobView } from "../../shared/protocol/lab.ts";
import type { JobOutput } from "../balance/jobs/job-worker.ts";
import { workerEntry } from "../paths.ts";
import type { KeepRun } from "../rooms/scribe.ts";
import type { StoreCall } from "./store-worker.ts";
import type { Store, StoreSettings } from "./store.ts";

const PATIENCE = {
  /** The wait before a write's second try. It doubles up to `longestWaitMs`. */
  firstWaitMs: 500,
  longestWaitMs: 15_000,
  giveUpMs: 15 * 60_000,
  /** Writes that wait are held in memory. Past this many, one that fails is not tried again. */
  waiting: 1000,
  /** How long a stopping server goes on saving and filming. */
  closeMs: 8000,
};

export interface ArchiveSettings extends StoreSettings {
  readonly patience?: Partial<typeof PATIENCE>;
}

/** The database cannot be used just now. Its message is the cause, in one line. */
export class StorageError extends Error {
  readonly status = 503;
}

/** The store on a thread of its own, so that nothing it does delays a tick. Writes that fail are tried again. */
export class Archive {
  private readonly thread: Piscina<StoreCall, unknown>;
  private readonly patience: typeof PATIENCE;
  private readonly closing = new AbortController();
  private readonly work = new Set<Promise<unknown>>();
  /** Runs are filmed one at a time, so that saves and queries get their turns. */
  private filming: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  private constructor(
    settings: ArchiveSettings,
    private readonly log: Logger,
  ) {
    this.patience = { ...PATIENCE, ...settings.patience };
    setMaxListeners(0, this.closing.signal);
    this.thread = new Piscina<StoreCall, unknown>({
      ...workerEntry("store/store-worker.ts"),
      workerData: settings,
      minThreads: 1,
      maxThreads: 1,
      concurrentTasksPerWorker: 64,
      // Otherwise an idle thread sleeps, and would not hear a connection close.
      atomics: "disabled",
      niceIncrement: 5,
    }).on("error", (error: unknown) => log.error({ err: error }, "The storage thread failed"));
  }

  /** Rejects with a `StorageError`. */
  static async open(settings: ArchiveSettings, log: Logger): Promise<Archive> {
    const archive = new Archive(settings, log);
    try {
      for (const id of await archive.ask("takeStock")) archive.film(id);
    } catch (error) {
      await archive.thread.destroy();
      throw new StorageError(`Cannot use the database: ${(error as Error).message}`, { cause: error });
    }
    return archive;
  }

  /** Calls the store once. Rejects with a `StorageError`. */
  ask<Method extends keyof Store>(method: Method, ...args: Parameters<Store[Method]>): ReturnType<Store[Method]> {
    return this.thread.run({ method, args }).catch((error: Error) => {
      throw new StorageError(error.message);
    }) as ReturnType<Store[Method]>;
  }

  readonly keepRun: KeepRun = (run, onState) => {
    const save = async (): Promise<void> => {
      const isSaved = await this.persist(
        { run: run.id },
        () => this.ask("saveRun", run),
        () => onState("retrying"),
      );
      onState(isSaved ? "saved" : "failed");
      if (isSaved) this.film(run.id);
    };
    this.track(save());
  };

  keepReport(view: JobView, output: JobOutput): void {
    this.track(this.persist({ job: view.id }, () => this.ask("saveReport", view, output)));
  }

  /** Each waiting write gets one more try. A run that is not filmed in time is filmed by the next server. */
  async close(): Promise<void> {
    if (this.closing.signal.aborted) return;
    this.closing.abort();
    const finish = async (): Promise<void> => {
      while (this.work.size > 0) await Promise.all(this.work);
      await this.ask("close");
    };
    await Promise.race([finish().catch(() => undefined), sleep(this.patience.closeMs, undefined, { ref: false })]);
    this.isClosed = true;
    await this.thread.destroy();
  }

  private film(id: string): void {
    const filmRun = async (): Promise<void> => {
      if (!(await this.ask("filmRun", id))) this.log.warn({ run: id }, "A run is kept without a replay");
    };
    this.filming = this.filming.then(() => this.persist({ film: id }, filmRun));
    this.track(this.filming);
  }

  private track(job: Promise<unknown>): void {
    this.work.add(job);
    void job.then(() => this.work.delete(job));
  }

  /** Resolves to whether it was written in the end. */
  private async persist(about: object, write: () => Promise<void>, onRetry?: () => void): Promise<boolean> {
    const { firstWaitMs, longestWaitMs, giveUpMs, waiting } = this.patience;
    const { signal } = this.closing;
    const deadlineMs = performance.now() + giveUpMs;
    for (let waitMs = firstWaitMs; !this.isClosed; waitMs = Math.min(longestWaitMs, 2 * waitMs)) {
      try {
        await write();
        return true;
      } catch (error) {
        const isLast = signal.aborted || performance.now() > deadlineMs || this.work.size > waiting;
        const details = { ...about, cause: (error as Error).message };
        if (isLast) this.log.error(details, "A write was given up");
        if (isLast) break;
        this.log.warn(details, "A write failed, and will be tried again");
      }
      onRetry?.();
      await sleep(waitMs, undefined, { signal }).catch(() => undefined);
    }
    return false;
  }
}
