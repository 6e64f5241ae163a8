import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import { workerEntry } from "../../paths.ts";
import { JOB_NICE } from "../../priority.ts";
import type { JobPlan } from "../plan.ts";
import type { FinishedJob, JobRequest } from "./job-worker.ts";
import { Job } from "./job.ts";
import type { Jobs } from "./jobs.ts";

export const JOB_LIMITS = {
  /** The most jobs that may be queued or running. */
  unfinished: 4,
  /** Past this many, the oldest finished job is forgotten. */
  kept: 20,
  /** A job is cancelled after this long, which bounds one whose every run goes on until it times out. */
  runningMs: 10 * 60_000,
};

const REPORT_WAIT_MS = 5000;

/** A server's balance jobs, in memory. They run one at a time, on threads that exist only while there is work. */
export class JobQueue implements Jobs {
  onOutput: Jobs["onOutput"] = () => undefined;
  private jobs: readonly Job[] = [];
  private allEnded: Promise<unknown> = Promise.resolve();
  private readonly thread = new Piscina<JobRequest, FinishedJob>({
    ...workerEntry("balance/jobs/job-worker.ts"),
    minThreads: 0,
    maxThreads: 1,
    niceIncrement: JOB_NICE,
  });

  constructor(
    private readonly log: Logger,
    private readonly limits = JOB_LIMITS,
  ) {}

  recent(): readonly Job[] {
    return this.jobs;
  }

  find(id: string): Job | undefined {
    return this.jobs.find((job) => job.id === id);
  }

  add(plan: JobPlan): Job | undefined {
    const { unfinished, kept, runningMs } = this.limits;
    if (this.jobs.filter((job) => !job.isOver).length >= unfinished) return undefined;
    const forgotten = this.jobs.length >= kept ? this.jobs.findLast((job) => job.isOver) : undefined;
    const job = new Job(plan);
    this.jobs = [job, ...this.jobs.filter((other) => other !== forgotten)];
    const ended = job.run(this.thread, runningMs).then(
      () => job.finished && this.onOutput(job.view, job.finished),
      (error: unknown) => this.log.error({ err: error, job: job.id }, "A balance job failed"),
    );
    this.allEnded = this.allEnded.then(() => ended);
    return job;
  }

  /** Cancels every job. A running job is first given time to report on the runs that it has played. */
  async close(): Promise<void> {
    for (const job of this.jobs) job.cancel();
    await Promise.race([this.allEnded, sleep(REPORT_WAIT_MS, undefined, { ref: false })]);
    for (const job of this.jobs) job.discard();
    await this.thread.destroy();
  }
}
