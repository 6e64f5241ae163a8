import { setTimeout as sleep } from "node:timers/promises";
import { DelayedError, Queue, WaitingError, Worker } from "bullmq";
import type { Redis } from "ioredis";
import type { Logger } from "pino";
import { JOB_LIMITS, JobQueue } from "../balance/jobs/job-queue.ts";
import { BUILD } from "../build.ts";
import { ANSWER_MS, connectRedis, within } from "./redis.ts";
import { KEPT_SECONDS, outputKey, QUEUE, type Ending, type Order, type QueuedJob } from "./shared-jobs.ts";

const PROGRESS_MS = 200;
/** How long a job that is for another worker stays out of the queue. */
const PASS_ON_MS = 500;
/** A job whose worker has been silent for `lockDuration` goes back to the queue, up to `maxStalledCount` times. */
const SUPERVISION = { lockDuration: 8000, stalledInterval: 2000, maxStalledCount: 5 };

/**
 * Plays the shared queue's jobs one at a time, just as a lone server plays its own. A job has one result, written when
 * it ends. One that loses its worker is played again from its first seed, so no run is lost or counted twice.
 */
export class JobTaker {
  private readonly player: JobQueue;
  private readonly queue: Queue<Order, Ending>;
  private readonly worker: Worker<Order, Ending>;
  private isStopping = false;

  private constructor(
    private readonly connection: Redis,
    private readonly log: Logger,
  ) {
    const note = (error: Error): void => log.debug({ cause: error.message }, "The job queue is away");
    this.player = new JobQueue(log, { ...JOB_LIMITS, kept: 1 });
    this.queue = new Queue<Order, Ending>(QUEUE, { connection }).on("error", note);
    this.worker = new Worker<Order, Ending>(QUEUE, (job) => this.take(job), {
      connection,
      name: BUILD,
      ...SUPERVISION,
    });
    this.worker.on("error", note);
  }

  /** Rejects with a `RedisError`. */
  static async open(url: string, log: Logger): Promise<JobTaker> {
    const taker = new JobTaker(await connectRedis(url, log), log);
    // Until then, a worker of another build would not know to leave it a job.
    await taker.worker.waitUntilReady();
    return taker;
  }

  get isUp(): boolean {
    return this.connection.status === "ready" && this.worker.isRunning();
  }

  /** Gives the job in hand back to the queue. */
  async close(): Promise<void> {
    this.isStopping = true;
    await within(ANSWER_MS, Promise.all([this.worker.close(), this.queue.close()])).catch(() => undefined);
    await this.player.close();
    this.connection.disconnect();
  }

  private async take(job: QueuedJob): Promise<Ending> {
    const { work, opening, isCancelled } = job.data;
    const { id } = opening;
    if (work?.build !== BUILD) return this.refuse(job);
    const playing = isCancelled ? undefined : this.player.add(work.plan);
    if (!playing) return { status: "cancelled", progress: opening.progress, hasReport: false };
    this.log.info({ job: id }, "A job was taken");
    try {
      while (!playing.isOver) {
        if (this.isStopping) throw await this.giveBack(job);
        await job.updateProgress({ progress: playing.view.progress });
        if ((await this.queue.getJob(id))?.data.isCancelled) playing.cancel();
        await sleep(PROGRESS_MS);
      }
    } finally {
      // Still playing only if the job is no longer this worker's, as when Redis has lost it.
      playing.discard();
    }
    const { status, progress, hasReport } = playing.view;
    if (hasReport) await this.connection.set(outputKey(id), JSON.stringify(playing.output), "EX", KEPT_SECONDS);
    this.log.info({ job: id, status }, "A job ended");
    return { status, progress, hasReport };
  }

  /** Another build may play by other rules. The job is left for a worker of its own build, and fails if there is none. */
  private async refuse(job: QueuedJob): Promise<Ending> {
    const { work, opening } = job.data;
    const workers = await this.queue.getWorkers();
    if (work && workers.some(({ rawname }) => rawname?.endsWith(`:${work.build}`))) {
      await job.moveToDelayed(Date.now() + PASS_ON_MS, job.token);
      throw new DelayedError();
    }
    this.log.error({ job: opening.id, jobBuild: work?.build, build: BUILD }, "A job of another version was refused");
    return { status: "failed", progress: opening.progress, hasReport: false, refusal: "workerVersion" };
  }

  /** Resolves to the error by which BullMQ knows that the job has not failed. */
  private async giveBack(job: QueuedJob): Promise<WaitingError> {
    await job.moveToWait(job.token);
    return new WaitingError();
  }
}
