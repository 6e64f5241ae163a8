import { once } from "node:events";
import type { BalanceResult, Progress } from "../../shared/protocol/lab.ts";
import { Cell } from "./cell.ts";
import type { ExperimentPlan } from "./plan.ts";
import type { RunPool } from "./run-pool.ts";
import { sum } from "./totals.ts";

export interface ExperimentHooks {
  /** Stops the experiment, which then returns its results so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Plays every cell of a plan. Cells advance together, so one that is cut short has about as many runs as the rest. */
export async function runExperiment(
  plan: ExperimentPlan,
  pool: RunPool,
  hooks: ExperimentHooks = {},
): Promise<BalanceResult> {
  const { signal = new AbortController().signal, onProgress } = hooks;
  const { modes, difficulties, bots, party, latencyMs, seed, runs } = plan;
  const cells = modes.flatMap((mode) =>
    difficulties.flatMap((difficulty) => bots.map((bot) => new Cell(plan, mode, difficulty, bot))),
  );
  const report = (): void => {
    onProgress?.({ done: sum(cells.map((cell) => cell.played)), total: sum(cells.map((cell) => cell.expected)) });
  };
  const play = async (cell: Cell): Promise<void> => {
    for await (const batch of pool.batches(cell.setups, seed, runs)) {
      if (signal.aborted) return;
      cell.add(batch);
      report();
      if (cell.isDone) return;
    }
  };

  const cpuBefore = process.cpuUsage();
  report();
  if (!signal.aborted) await Promise.race([Promise.all(cells.map(play)), once(signal, "abort")]);
  const { user, system } = process.cpuUsage(cpuBefore);
  return {
    cells: cells.filter((cell) => cell.played > 0).map((cell) => cell.result()),
    party,
    latencyMs,
    seed,
    interrupted: !cells.every((cell) => cell.isDone),
    simulatedSeconds: sum(cells.map((cell) => cell.simulatedSeconds)),
    cpuSeconds: (user + system) / 1e6,
  };
}
