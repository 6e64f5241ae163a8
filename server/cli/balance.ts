import { basename } from "node:path";
import type { Command, Option } from "commander";
import { DEFAULT_MODE, MODES } from "../../content/catalog.ts";
import type { Level } from "../../shared/levels/level.ts";
import {
  DEFAULT_SWEEP_STEPS,
  MAX_COMPARISONS,
  MAX_SWEEP_STEPS,
  type BalanceResult,
} from "../../shared/protocol/lab.ts";
import { DIFFICULTIES, type Difficulty, type Mode } from "../../shared/protocol/names.ts";
import { LANGUAGES, type Language } from "../../shared/text/languages.ts";
import { runExperiment } from "../balance/experiment.ts";
import { whole } from "../balance/format.ts";
import { checkPlan, countRuns, countSetups, type ExperimentPlan, type Variant } from "../balance/plan.ts";
import type { RuleRange } from "../balance/rule-range.ts";
import { sweepsOf, type Sweep } from "../balance/sweep.ts";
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
  repeatedFlag,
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
import { needing } from "./usage.ts";

const DEFAULT_RUNS = 400;
const MAX_RUNS = 1_000_000;
const MAX_TOTAL_RUNS = 10_000_000;
/** Each cell keeps a summary for each of its sets of rules, so this bounds the memory and the size of a report. */
const MAX_SETUPS = 5000;

interface BalanceFlags extends TuningFlags, RunFlags {
  readonly mode: readonly Mode[];
  readonly difficulty: readonly Difficulty[];
  readonly bot: readonly AnyBotSpec[];
  readonly party: number;
  readonly latency: number;
  readonly seed: number;
  readonly runs?: number;
  readonly error?: number;
  readonly vs: readonly string[];
  readonly sweep: readonly RuleRange[];
  readonly steps: readonly number[];
  readonly abilities?: boolean;
  readonly workers: number;
  readonly out?: string;
  readonly lang: Language;
  readonly json?: true;
}

/** Each file goes by its own name, or by its path where two have the same name. */
async function comparedFiles({ vs }: BalanceFlags, level: Level | undefined): Promise<Variant[]> {
  const paths = [...new Set(vs)];
  if (paths.length > MAX_COMPARISONS) throw new UsageError(`--vs: compare at most ${MAX_COMPARISONS} files at once`);
  const nameOf = (path: string): string =>
    paths.some((other) => other !== path && basename(other) === basename(path)) ? path : basename(path);
  return Promise.all(paths.map(async (path) => ({ name: nameOf(path), tuning: await loadTuning(path, level) })));
}

function sweptRules({ sweep, steps }: BalanceFlags, level: Level | undefined): Sweep[] {
  if (steps.length > 1 && steps.length !== sweep.length)
    throw new UsageError(`--steps is given ${steps.length} times: give it once, or once for each --sweep`);
  const requests = sweep.map((range, index) => ({ ...range, steps: steps[index] ?? steps[0] ?? DEFAULT_SWEEP_STEPS }));
  return sweepsOf(requests, "--sweep", level);
}

function checkSize(plan: ExperimentPlan): void {
  const [setups, runs] = [countSetups(plan), countRuns(plan)];
  if (setups > MAX_SETUPS)
    throw new UsageError(
      `the cells times their sets of rules are ${whole(setups)}, and the limit is ${whole(MAX_SETUPS)}`,
    );
  if (runs > MAX_TOTAL_RUNS)
    throw new UsageError(`that could take ${whole(runs)} runs, and the limit is ${whole(MAX_TOTAL_RUNS)}`);
}

async function planOf(flags: BalanceFlags): Promise<ExperimentPlan> {
  const { error } = flags;
  const overrides = await loadOverrides(flags);
  const { level } = overrides;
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
    vs: await comparedFiles(flags, level),
    sweeps: sweptRules(flags, level),
    abilities: flags.abilities ?? flags.out !== undefined,
  };
  checkSize(plan);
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
  const ownName = flags.tuning.map((path) => basename(path)).join(", ");
  await writeOut(flags.out, renderReport(result, flags.lang, ownName));
  process.stderr.write(`Wrote ${flags.out}.\n`);
}

const SWEEP_HELP = "try a rule at evenly spaced values, on the same seeds; several make a grid";
const STEPS_HELP = "how many values a sweep tries; give it once, or once for each --sweep";

const stepsFlag = (): Option =>
  repeatedFlag("--steps <n>", STEPS_HELP, wholeNumber(2, MAX_SWEEP_STEPS)).default([], String(DEFAULT_SWEEP_STEPS));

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
    .addOption(repeatedFlag("--vs <file>", "compare with this tuning, on the same seeds; may be repeated", String))
    .addOption(repeatedFlag("--sweep <path=low..high>", SWEEP_HELP, parseRange).conflicts("vs"))
    .addOption(needing(stepsFlag(), "--sweep"))
    .option("--abilities", "also play each seed with abilities forced and banned (default: with --out)")
    .option("--no-abilities", "leave that experiment out of a report")
    .addOption(workersFlag())
    .option("--out <file.html>", "write a report with plots")
    .addOption(flag("--lang <code>", `the report's language: ${LANGUAGES.join(", ")}`, oneOf(LANGUAGES), "en"))
    .addOption(jsonFlag())
    .action(balance);
}
