import { basename } from "node:path";
import { Option, type Command } from "commander";
import { DEFAULT_MODE, MODES } from "../../content/catalog.ts";
import { MAX_SWEEP_STEPS, type BalanceResult } from "../../shared/protocol/lab.ts";
import { DIFFICULTIES, type Difficulty, type Mode } from "../../shared/protocol/names.ts";
import { LANGUAGES, type Language } from "../../shared/text/languages.ts";
import { runExperiment } from "../balance/experiment.ts";
import { whole } from "../balance/format.ts";
import { checkPlan, countRuns, type ExperimentPlan } from "../balance/plan.ts";
import { checkedRange, stepThrough, type RuleRange } from "../balance/rule-range.ts";
import type { AnyBotSpec } from "../bots/spec.ts";
import { loadTuning } from "../tuning/read.ts";
import { formatBalance } from "./balance-table.ts";
import {
  botsFlag,
  flag,
  jsonFlag,
  latencyFlag,
  listFlag,
  loadTunings,
  modesFlag,
  oneOf,
  parseDifficulty,
  partyFlag,
  seedFlag,
  setFlag,
  tuningFlag,
  UsageError,
  wholeNumber,
  type TuningFlags,
} from "./flags.ts";
import { parseRange, rate, workersFlag } from "./lab-flags.ts";
import { checkWritable, withProgressBar, writeOut } from "./lab-output.ts";
import { addRunFlags, loadOverrides, type RunFlags } from "./run-flags.ts";

const DEFAULT_RUNS = 400;
const MAX_RUNS = 1_000_000;
const MAX_TOTAL_RUNS = 10_000_000;

interface BalanceFlags extends TuningFlags, RunFlags {
  readonly mode: readonly Mode[];
  readonly difficulty: readonly Difficulty[];
  readonly bot: readonly AnyBotSpec[];
  readonly party: number;
  readonly latency: number;
  readonly seed: number;
  readonly runs?: number;
  readonly error?: number;
  readonly vs?: string;
  readonly sweep?: RuleRange;
  readonly steps: number;
  readonly abilities?: boolean;
  readonly workers: number;
  readonly out?: string;
  readonly lang: Language;
  readonly json?: true;
}

async function planOf(flags: BalanceFlags): Promise<ExperimentPlan> {
  const { error, vs } = flags;
  const overrides = await loadOverrides(flags);
  const { level } = overrides;
  const sweep = flags.sweep && checkedRange(flags.sweep, "--sweep", level);
  const plan: ExperimentPlan = {
    modes: level ? [level.id] : flags.mode,
    overrides,
    difficulties: flags.difficulty,
    bots: flags.bot,
    party: flags.party,
    latencyMs: flags.latency,
    seed: flags.seed,
    // The noisiest figure, a paired difference, has a variance of at most 1 a run, and 1.96² is under 4.
    runs: flags.runs ?? (error === undefined ? DEFAULT_RUNS : Math.min(MAX_RUNS, Math.ceil(4 / error ** 2))),
    error,
    tunings: await loadTunings(flags, level),
    vs: vs === undefined ? undefined : await loadTuning(vs, level),
    sweep: sweep && { path: sweep.path, values: stepThrough(sweep, flags.steps) },
    abilities: flags.abilities ?? flags.out !== undefined,
  };
  if (countRuns(plan) > MAX_TOTAL_RUNS) {
    throw new UsageError(`that could take ${whole(countRuns(plan))} runs, and the limit is ${whole(MAX_TOTAL_RUNS)}`);
  }
  return checkPlan(plan);
}

/** Ctrl-C ends the runs and keeps their results. Under npm it arrives twice, so the handler stays. */
async function playUntilInterrupted(plan: ExperimentPlan, workers: number): Promise<BalanceResult> {
  const interruption = new AbortController();
  process.on("SIGINT", () => interruption.abort());
  const { withPool } = await import("../balance/run-pool.ts");
  const { signal } = interruption;
  return withProgressBar((onProgress) =>
    withPool(workers, (pool) => runExperiment(plan, pool, { signal, onProgress })),
  );
}

async function balance(flags: BalanceFlags): Promise<void> {
  const plan = await planOf(flags);
  if (flags.out !== undefined) await checkWritable(flags.out);
  const result = await playUntilInterrupted(plan, flags.workers);
  if (result.interrupted) process.stderr.write("Interrupted. These are the results so far.\n");
  process.stdout.write(`${flags.json ? JSON.stringify(result) : formatBalance(result)}\n`);
  if (flags.out === undefined) return;
  const { renderReport } = await import("../balance/report/report.ts");
  const labels = { own: flags.tuning.map((path) => basename(path)).join(", "), vs: flags.vs && basename(flags.vs) };
  await writeOut(flags.out, renderReport(result, flags.lang, labels));
  process.stderr.write(`Wrote ${flags.out}.\n`);
}

export function register(program: Command): void {
  addRunFlags(program.command("balance"))
    .description("play many runs with bots, and print win rates with 95% intervals")
    .addOption(modesFlag(MODES.ids, DEFAULT_MODE))
    .addOption(listFlag("--difficulty <difficulties>", `any of ${DIFFICULTIES.join(",")}`, parseDifficulty, "normal"))
    .addOption(botsFlag())
    .addOption(partyFlag())
    .addOption(latencyFlag())
    .addOption(tuningFlag())
    .addOption(setFlag())
    .option("--runs <n>", `runs per cell; with --error, the most (default: ${DEFAULT_RUNS})`, wholeNumber(1, MAX_RUNS))
    .option("--error <rate>", "run until every win rate is known to within this, such as 2%", rate(0.002, 0.5))
    .addOption(seedFlag())
    .option("--vs <file>", "compare with this tuning, on the same seeds")
    .addOption(
      new Option("--sweep <path=low..high>", "try one rule at evenly spaced values, on the same seeds")
        .argParser(parseRange)
        .conflicts("vs"),
    )
    .addOption(flag("--steps <n>", "how many values a sweep tries", wholeNumber(2, MAX_SWEEP_STEPS), "5"))
    .option("--abilities", "also play each seed with abilities forced and banned (default: with --out)")
    .option("--no-abilities", "leave that experiment out of a report")
    .addOption(workersFlag())
    .option("--out <file.html>", "write a report with plots")
    .addOption(flag("--lang <code>", `the report's language: ${LANGUAGES.join(", ")}`, oneOf(LANGUAGES), "en"))
    .addOption(jsonFlag())
    .action(balance);
}
