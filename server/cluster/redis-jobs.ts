import { Queue, QueueEvents, type Job } from "bullmq";
import type { Logger } from "pino";
import type { JobView } from "../../shared/protocol/lab-jobs.ts";
import type { RowFormat } from "../../shared/protocol/lab-rows.ts";
import { JOB_LIMITS } from "../balance/jobs/job-queue.ts";
import type { JobOutput } from "../balance/jobs/job-worker.ts";
import { isOver, newJobView, type JobHandle, type Jobs } from "../balance/jobs/jobs.ts";
import type { JobPlan } from "../balance/plan.ts";
import { BUILD } from "../build.ts";
import { serialQueue } from "../rooms/serial-queue.ts";
import { REDIS_TIMEOUT_MS, withTimeout, type RedisConnection } from "./redis.ts";

export const QUEUE = "anchor-balance";
/** How long Redis holds a finished job. Its report is also in the database. */
export const RETENTION_SECONDS = 24 * 60 * 60;

/** Reports are large, so each has its own key, and listing the jobs does not read them. */
export const outputKey = (id: string): string => `anchor:report:${id}`;

/** A hash of a job's `PackedRows`. */
export const rowsKey = (id: string): string => `anchor:rows:${id}`;

export interface QueuedJobData {
  /**
   * Only a worker of the same build may run the plan. A worker too old to check builds finds no plan where it looks,
   * and fails the job.
   */
  readonly work?: { readonly build: string; readonly plan: JobPlan };
  readonly opening: JobView;
  readonly isCancelled: boolean;
}

export type QueuedJobResult = Pick<JobView, "status" | "progress" | "hasReport" | "hasRows" | "refusal">;
export type QueuedJob = Job<QueuedJobData, QueuedJobResult>;

const STATES = ["waiting", "delayed", "active", "completed", "failed"] as const;

function viewOf({ data, progress, returnvalue }: QueuedJob, state: string): JobView {
  if (state === "completed") return { ...data.opening, ...returnvalue };
  if (state === "failed") return { ...data.opening, status: state };
  if (state !== "active") return { ...data.opening, status: data.isCancelled ? "cancelled" : "queued" };
  return { ...data.opening, status: "running", ...(typeof progress === "object" && progress) };
}

/**
 * The game processes' side of the BullMQ queue of balance jobs, which `worker` processes run. Calls reject with a
 * `RedisError`.
 */
export class RedisJobs implements Jobs {
  onOutput: Jobs["onOutput"] = () => undefined;
  private readonly queue: Queue<QueuedJobData, QueuedJobResult>;
  private readonly events: QueueEvents;
  private readonly inTurn = serialQueue();

  constructor(
    private readonly redis: RedisConnection,
    log: Logger,
  ) {
    const connection = redis.client;
    const kept = { count: JOB_LIMITS.kept, age: RETENTION_SECONDS };
    const logError = (error: Error): void => log.debug({ cause: error.message }, "The job queue is down");
    this.queue = new Queue(QUEUE, { connection, defaultJobOptions: { removeOnComplete: kept, removeOnFail: kept } });
    this.queue.on("error", logError);
    this.events = new QueueEvents(QUEUE, { connection }).on("error", logError).on("completed", ({ jobId }) => {
      this.emitOutput(jobId).catch((error: unknown) => log.warn({ err: error, job: jobId }, "A report was not kept"));
    });
  }

  add(plan: JobPlan): Promise<JobHandle | undefined> {
    return this.inTurn(async () => {
      if ((await this.recent()).filter(({ view }) => !isOver(view)).length >= JOB_LIMITS.unfinished) return undefined;
      const opening = newJobView(plan);
      await this.redis.call(() =>
        this.queue.add("balance", { work: { build: BUILD, plan }, opening, isCancelled: false }, { jobId: opening.id }),
      );
      return this.find(opening.id);
    });
  }

  async recent(): Promise<JobHandle[]> {
    // One transaction reads every state, so a job that is moving between two is not missed.
    const ids = await this.redis.call(() => this.queue.getRanges([...STATES], 0, -1));
    const jobs = (await Promise.all(ids.map((id) => this.find(id)))).filter((job) => job !== undefined);
    return jobs.sort((a, b) => b.view.createdAt.localeCompare(a.view.createdAt));
  }

  async find(id: string): Promise<JobHandle | undefined> {
    const { redis, queue } = this;
    // The state is read before the job, so a job whose state is `completed` has its return value.
    const state = await redis.call(() => queue.getJobState(id));
    const job = await redis.call(() => queue.getJob(id));
    if (!job) return undefined;
    const handle = {
      view: viewOf(job, state),
      async readOutput(): Promise<JobOutput | undefined> {
        const text = handle.view.hasReport ? await redis.call(() => redis.client.get(outputKey(id))) : null;
        return text === null ? undefined : (JSON.parse(text) as JobOutput);
      },
      async readRows(format: RowFormat): Promise<Uint8Array | undefined> {
        const packed = handle.view.hasRows ? await redis.call(() => redis.client.hget(rowsKey(id), format)) : null;
        return packed === null ? undefined : Buffer.from(packed, "base64");
      },
      async cancel(): Promise<void> {
        await redis.call(() => job.updateData({ ...job.data, isCancelled: true }));
        handle.view = viewOf(job, state);
      },
    };
    return handle;
  }

  /** Closes this process's connections. The workers go on running the jobs. */
  async close(): Promise<void> {
    await withTimeout(REDIS_TIMEOUT_MS, Promise.all([this.queue.close(), this.events.close()])).catch(() => undefined);
  }

  /** Every game process emits each finished job's output. The database stores the first copy and ignores the rest. */
  private async emitOutput(id: string): Promise<void> {
    const job = await this.find(id);
    const output = await job?.readOutput();
    if (!job || !output) return;
    const { csv, ndjson } = await this.redis.call(() => this.redis.client.hgetall(rowsKey(id)));
    const rows = csv && ndjson ? { csv, ndjson } : undefined;
    this.onOutput({ ...job.view, hasRows: rows !== undefined }, { output, rows });
  }
}
