import { availableParallelism } from "node:os";
import type { MessagePort } from "node:worker_threads";
import type { Progress } from "../../../shared/protocol/lab.ts";
import { LANGUAGES } from "../../../shared/text/languages.ts";
import { runExperiment } from "../experiment.ts";
import type { JobPlan } from "../plan.ts";
import { renderReport } from "../report/report.ts";
import { RowPacker, type PackedRows } from "../rows/packed-rows.ts";
import { RowWriter } from "../rows/row-writer.ts";
import { withPool } from "../run-pool.ts";

const MAX_WORKERS = 8;

export interface JobRequest {
  readonly plan: JobPlan;
  /** The worker posts `Progress` on this port. Any message to the worker stops the job. */
  readonly port: MessagePort;
  readonly niceIncrement: number;
}

/** A job's results, already serialised, so that the game's thread has only to send them. */
export interface JobOutput {
  readonly interrupted: boolean;
  readonly resultJson: string;
  /** By language. A stored job lacks any language that was added after it ran. */
  readonly reports: Readonly<Record<string, string>>;
}

export interface FinishedJob {
  readonly output: JobOutput;
  /** They are far larger than the output, so they are kept and read apart from it. Undefined if too large to keep. */
  readonly rows: PackedRows | undefined;
}

/** Runs a job on its own thread, because the statistics and the plots would otherwise hold up live rooms. */
export default async function runJob({ plan, port, niceIncrement }: JobRequest): Promise<FinishedJob> {
  const stop = new AbortController();
  port.on("message", () => stop.abort());
  const packers = [new RowPacker("csv"), new RowPacker("ndjson")];
  const writer = new RowWriter(plan, packers);
  const onProgress = (progress: Progress): void => port.postMessage(progress);
  const hooks = { signal: stop.signal, onProgress, onBatch: writer.add };
  // One core is left for the game.
  const workers = Math.min(MAX_WORKERS, Math.max(1, availableParallelism() - 1));
  const result = await withPool(workers, (pool) => runExperiment(plan, pool, hooks), niceIncrement);
  await writer.finish();
  const [csv, ndjson] = await Promise.all(packers.map((packer) => packer.end()));
  const output = {
    interrupted: result.interrupted,
    resultJson: JSON.stringify(result),
    reports: Object.fromEntries(LANGUAGES.map((language) => [language, renderReport(result, language)])),
  };
  return { output, rows: csv && ndjson ? { csv, ndjson } : undefined };
}
