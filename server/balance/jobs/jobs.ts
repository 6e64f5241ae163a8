import { randomUUID } from "node:crypto";
import type { JobView } from "../../../shared/protocol/lab-jobs.ts";
import type { RowFormat } from "../../../shared/protocol/lab-rows.ts";
import { flattenRules } from "../../../shared/rules/flatten.ts";
import { formatBotSpec } from "../../bots/spec.ts";
import { countRuns, type JobPlan } from "../plan.ts";
import type { FinishedJob, JobOutput } from "./job-worker.ts";

type Awaitable<Value> = Value | Promise<Value>;

export interface JobHandle {
  readonly view: JobView;
  /** Undefined until `view.hasReport`. */
  readOutput(): Awaitable<JobOutput | undefined>;
  /** The rows, gzipped. Undefined unless `view.hasRows`. */
  readRows(format: RowFormat): Awaitable<Uint8Array | undefined>;
  cancel(): Awaitable<void>;
}

/** A queue of balance jobs: a server's own, or the one that many processes share. */
export interface Jobs {
  /** Called for each job that has ended with results. */
  onOutput: (view: JobView, finished: FinishedJob) => void;
  /** Undefined when the queue is full. */
  add(plan: JobPlan): Awaitable<JobHandle | undefined>;
  /** The newest first. */
  recent(): Awaitable<readonly JobHandle[]>;
  find(id: string): Awaitable<JobHandle | undefined>;
  close(): Promise<void>;
}

export const isOver = ({ status }: JobView): boolean => status !== "queued" && status !== "running";

export function newJobView(plan: JobPlan): JobView {
  const { bots, sweeps, vs } = plan;
  const paths = [...sweeps.map(({ path }) => path), ...vs.flatMap(({ tuning }) => Object.keys(flattenRules(tuning)))];
  return {
    id: randomUUID(),
    status: "queued",
    createdAt: new Date().toISOString(),
    bots: bots.map(formatBotSpec),
    changed: [...new Set(paths)],
    progress: { done: 0, total: countRuns(plan) },
    hasReport: false,
    hasRows: false,
  };
}
