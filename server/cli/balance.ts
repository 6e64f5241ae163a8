import { basename } from "node:path";
import type { Command } from "commander";
import { DEFAULT_MODE, MODES } from "../../content/catalog.ts";
import type { BalanceResult } from "../../shared/protocol/lab.ts";
import { ABILITY_MODES, MAX_RETEST_RUNS } from "../../shared/protocol/lab-abilities.ts";
import type { Difficulty, Mode } from "../../shared/protocol/names.ts";
import { LANGUAGES, type Language } from "../../shared/text/languages.ts";
import { runExperiment } from "../balance/experiment.ts";
import { whole } from "../balance/format.ts";
import {
  checkPlan,
  countRuns,
  countSetups,
  testsAbilities,
  withRetests,
  type ExperimentPlan,
} from "../balance/plan.ts";
import type { AnyBotSpec } from "../bots/spec.ts";
import { hasReport, outFlag, Outputs, type Output } from "./balance-outputs.ts";
import { formatBalance } from "./balance-table.ts";
import {
  addVariantFlags,
  comparedFiles,
  sweptRules,
  warnOfIdleVariants,
  type VariantFlags,
} from "./balance-variants.ts";
import {
  botsFlag,
  flag,
  jsonFlag,
  latencyFlag,
  loadTunings,
  modesFlag,
  oneOf,
  difficultiesFlag,
  partyFlag,
  seedFlag,
  setFlag,
  tuningFlag,
  UsageError,
  wholeNumber,
  type TuningFlags,
} from "./flags.ts";
import { rate, workersFlag } from "./lab-flags.ts";
import { withProgressBar } from "./lab-output.ts";
import { addRunFlags, loadOverrides, type RunFlags } from "./run-flags.ts";
import { typedAmong } from "./usage.ts";

const DEFAULT_RUNS = 400;
const MAX_RUNS = 1_000_000;
const MAX_TOTAL_RUNS = 10_000_000;
/** Each cell keeps a summary for each of its sets of rules, so this bounds the memory and the size of a report. */
const MAX_SETUPS = 5000;

interface BalanceFlags extends TuningFlags, RunFlags, VariantFlags {
  readonly mode: readonly Mode[];
  readonly difficulty: readonly Difficulty[];
  readonly bot: readonly AnyBotSpec[];
  readonly party: number;
  readonly latency: number;
  readonly seed: number;
  readonly runs?: number;
  readonly error?: number;
  readonly abilities?: boolean;
  readonly retestRuns?: number;
  readonly damage?: true;
  readonly workers: number;
  readonly out: readonly Output[];
  readonly lang: Language;
  readonly json?: true;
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
  const { error, retestRuns } = flags;
  if (retestRuns !== undefined && flags.abilities === false)
    throw new UsageError("--retest-runs contradicts --no-abilities: drop one");
  const abilitiesFlag = flags.abilities ? "--abilities" : retestRuns !== undefined && "--retest-runs";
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
    abilities: flags.abilities ?? (retestRuns !== undefined || hasReport(flags.out)),
    retestRuns,
  };
  if (abilitiesFlag && !plan.modes.some((mode) => testsAbilities(plan, mode)))
    throw new UsageError(`${abilitiesFlag} does nothing without --mode ${ABILITY_MODES.join(" or ")}`);
  checkSize(plan);
  return checkPlan(withRetests(plan, MAX_TOTAL_RUNS));
}

const filesReadBy = ({ tuning, vs, level, song, bot }: BalanceFlags): string[] =>
  [...tuning, ...vs, level, song, ...bot.map(({ file }) => file)].filter((path) => path !== undefined);

async function play(
  plan: ExperimentPlan,
  workers: number,
  outputs: Outputs,
  signal: AbortSignal,
): Promise<BalanceResult> {
  const { withPool } = await import("../balance/run-pool.ts");
  const { rowFiles } = outputs;
  const rows =
    rowFiles.length > 0 ? new (await import("../balance/rows/row-writer.ts")).RowWriter(plan, rowFiles) : undefined;
  const result = await withProgressBar((onProgress) =>
    withPool(workers, (pool) => runExperiment(plan, pool, { signal, onProgress, onBatch: rows?.add })),
  );
  await rows?.finish();
  return result;
}

async function balance(flags: BalanceFlags, command: Command): Promise<void> {
  if (typedAmong(command, ["--lang"]).length > 0 && !hasReport(flags.out))
    throw new UsageError("--lang does nothing without --out FILE.html");
  const plan = await planOf(flags);
  const stop = new AbortController();
  const outputs = await Outputs.check(flags.out, filesReadBy(flags), () => stop.abort());
  warnOfIdleVariants(plan);
  // Ctrl-C ends the runs and keeps their results. Under npm it arrives twice, so the handler stays.
  process.on("SIGINT", () => stop.abort());
  const result = await play(plan, flags.workers, outputs, stop.signal);
  // The files come first, because the command ends as soon as a reader such as `head` closes its output.
  const failures = await outputs.finish(result, flags.lang, flags.tuning.map((path) => basename(path)).join(", "));
  if (result.interrupted) process.stderr.write("Interrupted. These are the results so far.\n");
  process.stdout.write(`${flags.json ? JSON.stringify(result) : formatBalance(result, flags.damage)}\n`);
  if (failures.length > 0) throw new UsageError(failures.join("; "));
}

const RETEST_HELP = "the most fresh seeds on which to retest each extreme ability (default: 4 times --runs, up to 640)";

export function register(program: Command): void {
  const command = addRunFlags(program.command("balance"))
    .description("play many runs with bots, and print win rates with 95% intervals")
    .addOption(modesFlag(MODES.ids, DEFAULT_MODE))
    .addOption(difficultiesFlag())
    .addOption(botsFlag())
    .addOption(partyFlag())
    .addOption(latencyFlag())
    .addOption(tuningFlag())
    .addOption(setFlag())
    .option("--runs <n>", `runs per cell; with --error, the most (default: ${DEFAULT_RUNS})`, wholeNumber(1, MAX_RUNS))
    .option("--error <rate>", "run until every win rate is known to within this, such as 2%", rate(0.002, 0.5))
    .addOption(seedFlag());
  addVariantFlags(command)
    .option("--abilities", "rank the abilities by forcing and banning them (default: with an HTML report)")
    .option("--no-abilities", "leave that experiment out of a report")
    .option("--retest-runs <n>", RETEST_HELP, wholeNumber(0, MAX_RETEST_RUNS))
    .option("--damage", "print every killing blow, and the damage in each stage, round or room")
    .addOption(workersFlag())
    .addOption(outFlag())
    .addOption(flag("--lang <code>", `the report's language: ${LANGUAGES.join(", ")}`, oneOf(LANGUAGES), "en"))
    .addOption(jsonFlag())
    .action(balance);
}
