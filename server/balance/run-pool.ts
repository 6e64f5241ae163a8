import { Piscina } from "piscina";
import { workerEntry } from "../paths.ts";
import type { TrialBatch, TrialResult } from "./exploits/trial.ts";
import { faultedRuns } from "./modules/fault.ts";
import type { RunRecord, SeriesSetup } from "./run-record.ts";
import type { Batch } from "./worker.ts";

/** A series can stop only between batches. Their size is fixed, so where it stops does not depend on the workers. */
const BATCH_RUNS = 10;
/** Batches kept in flight for each worker, so that none idles while an earlier one is awaited. */
const BATCHES_AHEAD = 3;
/**
 * Without this limit, V8 grows each worker's young heap to 48 MB over a long job, although a run keeps almost nothing.
 * A smaller one costs more CPU time in collections.
 */
const YOUNG_HEAP_MB = 24;

/** Worker threads that play runs. */
export class RunPool {
  private readonly threads: Piscina;

  constructor(
    private readonly workers: number,
    niceIncrement: number,
  ) {
    this.threads = new Piscina({
      ...workerEntry("balance/worker.ts"),
      minThreads: workers,
      maxThreads: workers,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
      niceIncrement,
      recordTiming: false,
    });
  }

  /** Plays every setup on the same seeds, counting up from `seed`. Yields a few seeds at a time, in order. */
  async *batches(setups: readonly SeriesSetup[], seed: number, runs: number): AsyncGenerator<RunRecord[][]> {
    // With a second batch always queued, no worker waits for the slowest task of the first.
    const depth = Math.max(2, Math.ceil((BATCHES_AHEAD * this.workers) / setups.length));
    // A series of fewer batches than workers is cut finer, so that all of them share it.
    const taskRuns = Math.min(BATCH_RUNS, Math.ceil((runs * setups.length) / this.workers));
    const pending: Promise<RunRecord[][]>[] = [];
    for (let started = 0; ;) {
      for (; started < runs && pending.length < depth; started += BATCH_RUNS) {
        pending.push(this.startBatch(setups, seed + started, Math.min(BATCH_RUNS, runs - started), taskRuns));
      }
      const batch = pending.shift();
      if (!batch) return;
      const records = await batch;
      for (const { run } of records.flat()) if (run.fault) faultedRuns.publish(run);
      yield records;
    }
  }

  /** Plays runs of the search for exploits, which need no record. */
  async trials(batch: TrialBatch): Promise<TrialResult[]> {
    const results = (await this.threads.run(batch, { name: "playTrials" })) as TrialResult[];
    for (const [index, { fault }] of results.entries())
      if (fault) faultedRuns.publish({ seed: batch.seeds[index], fault });
    return results;
  }

  /** Stops at once. Whoever awaits a batch gets an error. */
  close(): Promise<void> {
    return this.threads.destroy();
  }

  private startBatch(
    setups: readonly SeriesSetup[],
    seed: number,
    runs: number,
    taskRuns: number,
  ): Promise<RunRecord[][]> {
    const offsets = Array.from({ length: Math.ceil(runs / taskRuns) }, (_, task) => task * taskRuns);
    const play = async (setup: SeriesSetup): Promise<RunRecord[]> => {
      const tasks = offsets.map((offset): Batch => ({
        setup,
        firstSeed: seed + offset,
        runs: Math.min(taskRuns, runs - offset),
      }));
      return (await Promise.all(tasks.map((task) => this.threads.run(task) as Promise<RunRecord[]>))).flat();
    };
    const batch = Promise.all(setups.map(play));
    // A series that stops early never awaits the batches that it started ahead.
    batch.catch(() => undefined);
    return batch;
  }
}

export async function withPool<Result>(
  workers: number,
  work: (pool: RunPool) => Promise<Result>,
  niceIncrement = 0,
): Promise<Result> {
  const pool = new RunPool(workers, niceIncrement);
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}
