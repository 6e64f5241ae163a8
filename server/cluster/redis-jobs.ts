import { Queue, QueueEvents, type Job } from "bullmq";
import type { Logger } from "pino";
import type { JobView } from "../../shared/protocol/lab.ts";
import { JOB_LIMITS } from "../balance/jobs/job-queue.ts";
import type { JobOutput } from "../balance/jobs/job-worker.ts";
import { isOver, newJobView, type JobHandle, type Jobs } from "../balance/jobs/jobs.ts";
import type { ExperimentPlan } from "../balance/plan.ts";
import { BUILD } from "../build.ts";
import { serialQueue } from "../rooms/serial-queue.ts";
import { REDIS_TIMEOUT_MS, withTimeout, type RedisConnection } from "./redis.ts";

export const QUEUE = "anchor-balance";
/** How long Redis holds a finished job. Its report is also in the database. */
export const RETENTION_SECONDS = 24 * 60 * 60;

/** Reports are large, so they lie beside their jobs, and listing jobs does not read them. */
export const outputKey = (id: string): string => `anchor:report:${id}`;

export interface QueuedJobData {
  /** Only a worker of the same build may play it. One from before builds were checked finds no plan, and fails. */
  readonly work?: { readonly build: string; readonly plan: ExperimentPlan };
  readonly opening: JobView;
  readonly isCancelled: boolean;
}

export type QueuedJobResult = Pick<JobView, "status" | "progress" | "hasReport" | "refusal">;
export type QueuedJob = Job<QueuedJobData, QueuedJobResult>;

const STATES = ["waiting", "delayed", "active", "completed", "failed"] as const;

function viewOf({ data, progress, returnvalue }: QueuedJob, state: string): JobView {
  if (state === "completed") return { ...data.opening, ...returnvalue };
  if (state === "failed") return { ...data.opening, status: state };
  if (state !== "active") return { ...data.opening, status: data.isCancelled ? "cancelled" : "queued" };
  return { ...data.opening, status: "running", ...(typeof progress === "object" && progress) };
}

/** Balance jobs on BullMQ, as any game process sees them. `worker` processes play them. Calls reject with a `RedisError`. */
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
    const logError = (error: Error): void => log.debug({ cause: error.message }, "The job queue is away");
    this.queue = new Queue(QUEUE, { connection, defaultJobOptions: { removeOnComplete: kept, removeOnFail: kept } });
    this.queue.on("error", logError);
    this.events = new QueueEvents(QUEUE, { connection }).on("error", logError).on("completed", ({ jobId }) => {
      this.emitOutput(jobId).catch((error: unknown) => log.warn({ err: error, job: jobId }, "A report was not kept"));
    });
  }

  add(plan: ExperimentPlan): Promise<JobHandle | undefined> {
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
    // In this order, so that a job that reads as completed has its ending.
    const state = await redis.call(() => queue.getJobState(id));
    const job = await redis.call(() => queue.getJob(id));
    if (!job) return undefined;
    const handle = {
      view: viewOf(job, state),
      async readOutput(): Promise<JobOutput | undefined> {
        const text = handle.view.hasReport ? await redis.call(() => redis.client.get(outputKey(id))) : null;
        return text === null ? undefined : (JSON.parse(text) as JobOutput);
      },
      async cancel(): Promise<void> {
        await redis.call(() => job.updateData({ ...job.data, isCancelled: true }));
        handle.view = viewOf(job, state);
      },
    };
    return handle;
  }

  /** The jobs go on. */
  async close(): Promise<void> {
    await withTimeout(REDIS_TIMEOUT_MS, Promise.all([this.queue.close(), this.events.close()])).catch(() => undefined);
  }

  /** Every game process does this, and the archive keeps the first. */
  private async emitOutput(id: string): Promise<void> {
    const job = await this.find(id);
    const output = await job?.readOutput();
    if (job && output) this.onOutput(job.view, output);
  }
}
