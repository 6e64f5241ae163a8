import type { Command } from "commander";
import type { Level } from "../../shared/levels/level.ts";
import type { RunDescription } from "../../shared/protocol/lab.ts";
import type { Difficulty, Mode } from "../../shared/protocol/names.ts";
import { percent, whole, withInterval } from "../balance/format.ts";
import { checkedRange, type RuleRange } from "../balance/rule-range.ts";
import { choiceOf, describeRun } from "../balance/run-choice.ts";
import { mergeTunings, scopeOf } from "../balance/tune/merge-tunings.ts";
import type { Attempt } from "../balance/tune/search.ts";
import { Tuner, type TuneRequest, type TuneResult } from "../balance/tune/tuner.ts";
import { formatBotSpec, type AnyBotSpec } from "../bots/spec.ts";
import { checkTuning } from "../tuning/check.ts";
import { formatTuning } from "../tuning/format.ts";
import * as common from "./flags.ts";
import { parseRange, rate, workersFlag } from "./lab-flags.ts";
import { checkWritable, writeOut } from "./lab-output.ts";
import { addRunFlags, formatRun, loadOverrides, type RunFlags } from "./run-flags.ts";

const MAX_RANGES = 8;
const MAX_RUNS = 100_000;

interface TuneFlags extends common.TuningFlags, RunFlags {
  readonly vary: readonly RuleRange[];
  readonly winRate: number;
  readonly tolerance: number;
  readonly out: string;
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly bot: AnyBotSpec;
  readonly party: number;
  readonly latency: number;
  readonly seed: number;
  readonly runs: number;
  readonly workers: number;
  readonly json?: true;
}

function checkRanges(given: readonly RuleRange[], level: Level | undefined): RuleRange[] {
  if (given.length === 0) throw new common.UsageError("give --vary, with a rule that may change and its range");
  if (given.length > MAX_RANGES) throw new common.UsageError(`--vary: at most ${MAX_RANGES} rules can be varied`);
  const ranges = given.map((range) => checkedRange(range, "--vary", level));
  const repeated = ranges.find(({ path }, index) => ranges.slice(0, index).some((other) => other.path === path));
  if (repeated) throw new common.UsageError(`--vary: ${repeated.path} is given twice`);
  return ranges;
}

function describeAttempt({ values, winRate, runs }: Attempt): string {
  const settings = Object.entries(values).map(([path, value]) => `${path}=${value}`);
  return `${settings.join(" ")} wins ${withInterval(winRate.value, winRate.interval, percent)} of ${whole(runs)} runs`;
}

function describeTarget({ bot, party, mode, difficulty, target }: TuneRequest): string {
  const who = party === 1 ? formatBotSpec(bot) : `a party of ${party} ${formatBotSpec(bot)}`;
  return `${who} wins ${percent(target.winRate)} ± ${percent(target.tolerance)} of ${mode} on ${difficulty}`;
}

/** The file also holds the tunings that the search started from, so that it alone plays what was confirmed. */
function tuningFile(request: TuneRequest, tuned: TuneResult, description: RunDescription): string {
  const { level } = request;
  const found = checkTuning({ [scopeOf(request.mode, request.difficulty)]: tuned.values }, "tune", level);
  const heading = `Target: ${describeTarget(request)}, at ${formatRun(description)}.\nOn fresh seeds from ${tuned.firstSeed}, ${describeAttempt(tuned)}.`;
  return formatTuning(mergeTunings([...request.tunings, found], level), heading, level);
}

function verdict(request: TuneRequest, tuned: TuneResult, out: string): string {
  const target = `Target: ${describeTarget(request)}.`;
  return tuned.reached
    ? `${target}\nConfirmed on fresh seeds: ${describeAttempt(tuned)}.\nWrote ${out}.`
    : `${target}\nThat is out of reach in these ranges. At the nearest, ${describeAttempt(tuned)}.\n` +
        "Nothing was written. Widen a range, or vary another rule.";
}

async function tune(flags: TuneFlags): Promise<void> {
  const { mode, difficulty, bot, party, latency: latencyMs, seed, runs, tolerance, out } = flags;
  const target = { winRate: flags.winRate, tolerance };
  const overrides = await loadOverrides(flags);
  const [choice, description] = [choiceOf(mode, overrides), describeRun(mode, overrides)];
  const ranges = checkRanges(flags.vary, choice.level);
  const tunings = await common.loadTunings(flags, choice.level);
  const request: TuneRequest = { ...choice, difficulty, bot, party, latencyMs, seed, runs, ranges, target, tunings };
  await checkWritable(out);
  const { withPool } = await import("../balance/run-pool.ts");
  const logAttempt = (attempt: Attempt): void => void process.stderr.write(`${describeAttempt(attempt)}\n`);
  const tuned = await withPool(flags.workers, (pool) => new Tuner(request, pool, logAttempt).tune());
  if (tuned.reached) await writeOut(out, tuningFile(request, tuned, description));
  else process.exitCode = 1;
  const { value: winRate, interval: winRateInterval } = tuned.winRate;
  const json = { ...tuned, winRate, winRateInterval, target, ...description };
  process.stdout.write(`${flags.json ? JSON.stringify(json) : verdict(request, tuned, out)}\n`);
}

export function register(program: Command): void {
  addRunFlags(program.command("tune"))
    .description("search named rules for values that meet a win rate, and write a tuning file")
    .addOption(
      common.repeatedFlag(
        "--vary <path=low..high>",
        "a rule that may change, and its range; may be repeated",
        parseRange,
      ),
    )
    .requiredOption("--win-rate <rate>", "the target, such as 0.6 or 60%", rate(0, 1))
    .requiredOption("--out <file>", "the tuning file to write")
    .addOption(common.flag("--tolerance <rate>", "how near the confirming runs must come", rate(0.005, 0.25), "5%"))
    .addOption(common.modeFlag())
    .addOption(common.difficultyFlag())
    .addOption(common.botFlag())
    .addOption(common.partyFlag())
    .addOption(common.latencyFlag())
    .addOption(common.tuningFlag())
    .addOption(common.setFlag())
    .addOption(common.flag("--runs <n>", "runs per attempt, and to confirm", common.wholeNumber(10, MAX_RUNS), "500"))
    .addOption(common.seedFlag())
    .addOption(workersFlag())
    .addOption(common.jsonFlag())
    .action(tune);
}
