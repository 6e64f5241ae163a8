import { setTimeout as sleep } from "node:timers/promises";
import { Queue, WaitingError, Worker } from "bullmq";
import type { Redis } from "ioredis";
import type { Logger } from "pino";
import { JOB_LIMITS, JobQueue } from "../balance/jobs/job-queue.ts";
import type { FinishedJob } from "../balance/jobs/job-worker.ts";
import { BUILD } from "../build.ts";
import { REDIS_TIMEOUT_MS, connectRedis, withTimeout } from "./redis.ts";
import {
  RETENTION_SECONDS,
  outputKey,
  QUEUE,
  rowsKey,
  type QueuedJobResult,
  type QueuedJobData,
  type QueuedJob,
} from "./redis-jobs.ts";

const PROGRESS_MS = 200;
/** How long a worker stands back after it has left a job for a worker of another build. */
const DEFER_MS = 500;
/** A job whose worker has been silent for `lockDuration` goes back to the queue, up to `maxStalledCount` times. */
const SUPERVISION = { lockDuration: 8000, stalledInterval: 2000, maxStalledCount: 5 };

/**
 * Runs the Redis queue's balance jobs one at a time, with the same `JobQueue` that a single server uses. A job's result
 * is written once, when it ends. A job that loses its worker restarts from its first seed, so no run is lost or counted
 * twice.
 */
export class JobConsumer {
  private readonly runner: JobQueue;
  private readonly queue: Queue<QueuedJobData, QueuedJobResult>;
  private readonly worker: Worker<QueuedJobData, QueuedJobResult>;
  private isStopping = false;

  private constructor(
    private readonly connection: Redis,
    private readonly log: Logger,
  ) {
    const logError = (error: Error): void => log.debug({ cause: error.message }, "The job queue is down");
    this.runner = new JobQueue(log, { ...JOB_LIMITS, kept: 1 });
    this.queue = new Queue<QueuedJobData, QueuedJobResult>(QUEUE, { connection }).on("error", logError);
    this.worker = new Worker<QueuedJobData, QueuedJobResult>(QUEUE, (job) => this.consume(job), {
      connection,
      name: BUILD,
      ...SUPERVISION,
    });
    this.worker.on("error", logError);
  }

  /** Rejects with a `RedisError`. */
  static async open(url: string, log: Logger): Promise<JobConsumer> {
    const consumer = new JobConsumer(await connectRedis(url, log), log);
    // Until this worker is registered, a worker of another build would fail this build's jobs instead of leaving them.
    await consumer.worker.waitUntilReady();
    return consumer;
  }

  get isUp(): boolean {
    return this.connection.status === "ready" && this.worker.isRunning();
  }

  /** Returns the running job, if there is one, to the queue. */
  async close(): Promise<void> {
    this.isStopping = true;
    await withTimeout(REDIS_TIMEOUT_MS, Promise.all([this.worker.close(), this.queue.close()])).catch(() => undefined);
    await this.runner.close();
    this.connection.disconnect();
  }

  private async consume(job: QueuedJob): Promise<QueuedJobResult> {
    const { work, opening, isCancelled } = job.data;
    const { id } = opening;
    if (work?.build !== BUILD) return this.refuse(job);
    const running = isCancelled ? undefined : this.runner.add(work.plan);
    if (!running) return { status: "cancelled", progress: opening.progress, hasReport: false };
    this.log.info({ job: id }, "A job was taken");
    try {
      while (!running.isOver) {
        if (this.isStopping) throw await this.requeue(job);
        await this.checkLock(job);
        await job.updateProgress({ progress: running.view.progress });
        if ((await this.queue.getJob(id))?.data.isCancelled) running.cancel();
        await sleep(PROGRESS_MS);
      }
    } finally {
      // The job is still running here only if this worker no longer owns it, as when Redis has lost its data.
      running.discard();
    }
    const { status, progress, hasReport, hasRows } = running.view;
    await this.checkLock(job);
    if (running.finished) await this.keep(id, running.finished);
    this.log.info({ job: id, status }, "A job ended");
    return { status, progress, hasReport, hasRows };
  }

  private async keep(id: string, { output, rows }: FinishedJob): Promise<void> {
    const writes = this.connection.multi().set(outputKey(id), JSON.stringify(output), "EX", RETENTION_SECONDS);
    if (rows) writes.hset(rowsKey(id), rows).expire(rowsKey(id), RETENTION_SECONDS);
    await writes.exec();
  }

  /** A worker that has stalled for longer than its lock lasts leaves the job, which BullMQ gives to the next worker. */
  private async checkLock(job: QueuedJob): Promise<void> {
    if (await job.extendLock(job.token ?? "", SUPERVISION.lockDuration)) return;
    this.log.warn({ job: job.id }, "A job's lock was lost");
    throw new WaitingError();
  }

  /** Another build may play by other rules. The job is left for a worker of its own build, and fails if there is none. */
  private async refuse(job: QueuedJob): Promise<QueuedJobResult> {
    const { work, opening } = job.data;
    const workers = await this.queue.getWorkers();
    if (work && workers.some(({ rawname }) => rawname?.endsWith(`:${work.build}`))) {
      // BullMQ's own delays end at a time on the wall clock, which may be set back.
      const requeued = await this.requeue(job);
      await sleep(DEFER_MS);
      throw requeued;
    }
    this.log.error({ job: opening.id, jobBuild: work?.build, build: BUILD }, "A job of another version was refused");
    return { status: "failed", progress: opening.progress, hasReport: false, refusal: "workerVersion" };
  }

  /** Resolves to the error to throw, which tells BullMQ that the job was requeued and has not failed. */
  private async requeue(job: QueuedJob): Promise<WaitingError> {
    await job.moveToWait(job.token);
    return new WaitingError();
  }
}
