import PQueue from "p-queue";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import type { Bytes } from "../../shared/replay/container.ts";
import { workerEntry } from "../paths.ts";
import { BACKGROUND_NICE } from "../priority.ts";
import type { BakeJob } from "../replay/bake-worker.ts";
import type { StoreThread } from "./store-thread.ts";

/**
 * A replay that someone has requested is baked first, then runs that have just ended, then an earlier server's backlog.
 */
const PRIORITIES = { backlog: 0, ended: 1, wanted: 2 } as const;
type BakePriority = keyof typeof PRIORITIES;

const RETRY_MS = 5000;
/** The longest run bakes in under a tenth of this time, so only a damaged recording reaches it. */
const LONGEST_BAKE_MS = 10 * 60_000;
/** Longer than most runs, because a new thread spends more on loading and compiling than on the bake itself. */
const IDLE_THREAD_MS = 15 * 60_000;

/** Adds view frames to stored recordings, one at a time, on a thread that no save or query waits for. */
export class FrameBaker {
  private readonly thread = new Piscina<BakeJob, Bytes>({
    ...workerEntry("replay/bake-worker.ts"),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_THREAD_MS,
    niceIncrement: BACKGROUND_NICE,
  });
  private readonly queue = new PQueue({ concurrency: 1 });
  private readonly jobs = new Map<string, { urgency: BakePriority; isStarted: boolean; done: Promise<void> }>();
  private isClosed = false;

  constructor(
    private readonly store: StoreThread,
    private readonly log: Logger,
  ) {
    this.thread.on("error", (error: unknown) => log.error({ err: error }, "The replay thread failed"));
  }

  /** Resolves once the run's frames are stored, or baking them has failed. Rejects with a `StorageError`. */
  bake(id: string, urgency: BakePriority): Promise<void> {
    const known = this.jobs.get(id);
    if (known && !known.isStarted && PRIORITIES[urgency] > PRIORITIES[known.urgency]) {
      known.urgency = urgency;
      this.queue.setPriority(id, PRIORITIES[urgency]);
    }
    if (known) return known.done;
    const job = { urgency, isStarted: false, done: Promise.resolve() };
    const start = (): Promise<void> => {
      job.isStarted = true;
      return this.work(id);
    };
    job.done = this.queue.add(start, { id, priority: PRIORITIES[urgency] }).finally(() => this.jobs.delete(id));
    this.jobs.set(id, job);
    return job.done;
  }

  /** Bakes a run in the background, and retries for as long as the database fails. */
  schedule(id: string, urgency: BakePriority): void {
    this.bake(id, urgency).catch(() => {
      if (!this.isClosed) setTimeout(() => this.schedule(id, urgency), RETRY_MS).unref();
    });
  }

  /** Resolves once the runs that this server saved are baked. */
  async finish(): Promise<void> {
    const own = [...this.jobs.values()].filter(({ urgency }) => urgency === "ended");
    await Promise.allSettled(own.map(({ done }) => done));
  }

  /** Drops the queue. The next server to start bakes the runs that are left. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.queue.clear();
    await this.thread.destroy();
  }

  private async work(id: string): Promise<void> {
    const job = this.isClosed ? undefined : await this.store.ask("bakeJob", id);
    if (!job || this.isClosed) return;
    const signal = AbortSignal.timeout(LONGEST_BAKE_MS);
    const file = await this.thread.run(job, { signal }).catch((error: Error) => {
      if (!this.isClosed) this.log.warn({ run: id, cause: error.message }, "A run keeps its inputs, but has no replay");
      return undefined;
    });
    if (!this.isClosed) await this.store.ask("saveBaked", id, file);
  }
}
