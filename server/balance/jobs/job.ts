import { MessageChannel } from "node:worker_threads";
import type { Piscina } from "piscina";
import type { Progress } from "../../../shared/protocol/lab.ts";
import type { JobView } from "../../../shared/protocol/lab-jobs.ts";
import type { RowFormat } from "../../../shared/protocol/lab-rows.ts";
import type { JobPlan } from "../plan.ts";
import type { FinishedJob, JobOutput, JobRequest } from "./job-worker.ts";
import { isOver, newJobView, type JobHandle } from "./jobs.ts";
import { JOB_NICE } from "../../priority.ts";

export class Job implements JobHandle {
  finished: FinishedJob | undefined;
  private status: JobView["status"] = "queued";
  private progress: Progress;
  private readonly initialView: JobView;
  private readonly channel = new MessageChannel();
  private readonly abortController = new AbortController();

  constructor(private readonly plan: JobPlan) {
    this.initialView = newJobView(plan);
    this.progress = this.initialView.progress;
  }

  get id(): string {
    return this.initialView.id;
  }

  get isOver(): boolean {
    return isOver(this.view);
  }

  get view(): JobView {
    const { initialView, status, progress, finished } = this;
    return {
      ...initialView,
      status,
      progress,
      hasReport: finished !== undefined,
      hasRows: finished?.rows !== undefined,
    };
  }

  readOutput(): JobOutput | undefined {
    return this.finished?.output;
  }

  readRows(format: RowFormat): Uint8Array | undefined {
    const packed = this.finished?.rows?.[format];
    return packed === undefined ? undefined : Buffer.from(packed, "base64");
  }

  /** Queues the job on `thread`, and cancels it after `maxRunningMs` of running. Rejects if the job fails. */
  async run(thread: Piscina<JobRequest, FinishedJob>, maxRunningMs: number): Promise<void> {
    const { port1, port2: port } = this.channel;
    const { signal } = this.abortController;
    let deadline: NodeJS.Timeout | undefined;
    port1.on("message", (progress: Progress) => {
      deadline ??= setTimeout(() => this.cancel(), maxRunningMs);
      if (this.status === "queued") this.status = "running";
      this.progress = progress;
    });
    try {
      const order = { plan: this.plan, port, niceIncrement: JOB_NICE };
      this.finished = await thread.run(order, { signal, transferList: [port] });
      this.status = this.finished.output.interrupted ? "cancelled" : "done";
    } catch (error) {
      if (signal.aborted) return;
      this.status = "failed";
      throw error;
    } finally {
      clearTimeout(deadline);
      port1.removeAllListeners("message").close();
    }
  }

  /** A running job keeps its status for a moment, while it reports on the runs that it has played. */
  cancel(): void {
    if (this.status === "running") this.channel.port1.postMessage("stop");
    else this.discard();
  }

  /** Ends the job at once, with no results. */
  discard(): void {
    if (this.isOver) return;
    this.status = "cancelled";
    this.abortController.abort();
  }
}
