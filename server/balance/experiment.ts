import { once } from "node:events";
import type { BalanceResult, Progress } from "../../shared/protocol/lab.ts";
import type { Difficulty } from "../../shared/protocol/names.ts";
import { Cell, type LabelledSetup } from "./cell.ts";
import { variantsIn, type ExperimentPlan } from "./plan.ts";
import { RoundRobin } from "./round-robin.ts";
import type { RunPool } from "./run-pool.ts";
import type { RunRecord } from "./run-record.ts";
import { sum } from "./totals.ts";

/** A few seeds of one cell. `records` has a list of runs for each of `setups`. */
export interface PlayedBatch {
  readonly difficulty: Difficulty;
  readonly setups: readonly LabelledSetup[];
  readonly records: readonly (readonly RunRecord[])[];
}

export interface ExperimentHooks {
  /** Stops the experiment, which then returns its results so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /**
   * Gets exactly the runs that the result counts, in an order that depends only on the plan. The next batch waits for
   * its promise, and the workers play only a few batches ahead.
   */
  readonly onBatch?: (batch: PlayedBatch) => Promise<unknown> | undefined;
}

/** Plays every cell of a plan. Cells take turns, so one that is cut short has about as many runs as the rest. */
export async function runExperiment(
  plan: ExperimentPlan,
  pool: RunPool,
  hooks: ExperimentHooks = {},
): Promise<BalanceResult> {
  const { signal = new AbortController().signal, onProgress, onBatch } = hooks;
  const { modes, difficulties, bots, party, latencyMs, seed } = plan;
  const variants = variantsIn(plan);
  const cells = modes.flatMap((mode) =>
    difficulties.flatMap((difficulty) => bots.map((bot) => new Cell(plan, variants, mode, difficulty, bot))),
  );
  const turns = new RoundRobin();
  let [done, simulatedSeconds] = [0, 0];
  const report = (): void => onProgress?.({ done, total: Math.max(done, sum(cells.map((cell) => cell.expected))) });

  async function playCell(cell: Cell): Promise<void> {
    let turn = turns.take();
    await cell.play(async function* (setups, firstSeed, runs) {
      if (signal.aborted) return;
      const unlabelled = setups.map(({ setup }) => setup);
      for await (const records of pool.batches(unlabelled, firstSeed, runs)) {
        await turn.start;
        if (signal.aborted) return;
        const seconds = records.flat().map(({ run }) => run.seconds);
        done += seconds.length;
        simulatedSeconds += sum(seconds);
        // The cell counts the batch before this is awaited, so a stop during the wait leaves the two in step.
        const delivered = onBatch?.({ difficulty: cell.difficulty, setups, records });
        try {
          yield records;
        } finally {
          report();
          await delivered;
          turn = turns.renew(turn);
        }
      }
    });
    turn.end();
  }

  const cpuBefore = process.cpuUsage();
  report();
  if (!signal.aborted) await Promise.race([Promise.all(cells.map(playCell)), once(signal, "abort")]);
  const { user, system } = process.cpuUsage(cpuBefore);
  return {
    cells: cells.filter((cell) => cell.hasRuns).map((cell) => cell.result()),
    party,
    latencyMs,
    seed,
    interrupted: signal.aborted,
    simulatedSeconds,
    cpuSeconds: (user + system) / 1e6,
  };
}
