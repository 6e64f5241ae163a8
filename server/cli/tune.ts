import { isDeepStrictEqual } from "node:util";
import { InvalidArgumentError, Option, type Command } from "commander";
import type { Difficulty, Mode } from "../../shared/protocol/names.ts";
import type { TypedRange } from "../balance/rule-range.ts";
import { choiceOf, describeRun, modeOrLevelOf } from "../balance/run-choice.ts";
import type { Attempt, Target, TuneRequest } from "../balance/tune/tuner.ts";
import { variedRules } from "../balance/tune/varied-rules.ts";
import type { AnyBotSpec } from "../bots/spec.ts";
import { checkTogether } from "../tuning/contradictions.ts";
import { modesWith } from "../tuning/shape.ts";
import * as common from "./flags.ts";
import { parseRange, rate, workersFlag } from "./lab-flags.ts";
import { checkWritable, writeOut } from "./output-file.ts";
import { printOneLine } from "./one-line.ts";
import { addRunFlags, loadOverrides, type RunFlags } from "./run-flags.ts";
import { describeAttempt, describeResult, nameOf, resultJson, tuningFile } from "./tune-text.ts";
import { needing, typedAmong } from "./usage.ts";

const MAX_TARGETS = 12;
const MAX_RUNS = 100_000;
/** A bot's file may have `=` and `@` in its path, but its extension follows them. */
const TARGET = /^(.+?)(?:@(\w+))?\s*=\s*([^=]*)$/;

/** With no difficulty of its own, it is on that of `--difficulty`. */
type TypedTarget = Omit<Target, "difficulty"> & { readonly difficulty: Difficulty | undefined };

interface TuneFlags extends common.TuningFlags, RunFlags {
  readonly vary: readonly TypedRange[];
  readonly target?: readonly TypedTarget[];
  readonly winRate?: number;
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

function parseTarget(text: string): TypedTarget {
  const [, bot, difficulty, winRate = ""] = TARGET.exec(text) ?? [];
  if (bot === undefined)
    throw new InvalidArgumentError("Give a bot and a rate, such as average=60% or novice@easy=0.8.");
  return {
    bot: common.parseBot(bot),
    difficulty: difficulty === undefined ? undefined : common.parseDifficulty(difficulty),
    winRate: rate(0, 1)(winRate),
  };
}

function targetsOf({ target = [], winRate, bot, difficulty }: TuneFlags, command: Command): Target[] {
  const typed = [...(winRate === undefined ? [] : [{ bot, difficulty: undefined, winRate }]), ...target];
  if (typed.length === 0) throw new common.UsageError("give a target, such as --target average=60% or --win-rate 60%");
  if (typed.length > MAX_TARGETS) throw new common.UsageError(`--target: at most ${MAX_TARGETS} can be fitted`);
  if (typedAmong(command, ["--difficulty"]).length > 0 && typed.every((each) => each.difficulty))
    throw new common.UsageError("--difficulty does nothing when every target names its own");
  const targets = typed.map((each) => ({ ...each, difficulty: each.difficulty ?? difficulty }));
  const repeated = targets.find((one, index) =>
    targets
      .slice(0, index)
      .some((other) => isDeepStrictEqual([one.bot, one.difficulty], [other.bot, other.difficulty])),
  );
  if (repeated) throw new common.UsageError(`--target: ${nameOf(repeated)} has two targets`);
  return targets;
}

async function tune(flags: TuneFlags, command: Command): Promise<void> {
  const { mode, party, latency: latencyMs, seed, runs, tolerance, out } = flags;
  const targets = targetsOf(flags, command);
  const difficulties = [...new Set(targets.map(({ difficulty }) => difficulty))];
  const overrides = await loadOverrides(flags);
  const [choice, description] = [choiceOf(mode, overrides), describeRun(mode, overrides)];
  const varied = variedRules(flags.vary, choice, difficulties);
  const tunings = await common.loadTunings(flags, choice.level, { modes: [modeOrLevelOf(choice)], difficulties });
  // The file holds these for every mode, and has to load in each.
  checkTogether(tunings, "--tuning and --set", modesWith(choice.level));
  const request: TuneRequest = {
    setup: { ...choice, party, latencyMs },
    tunings,
    varied,
    targets,
    tolerance,
    seed,
    runs,
  };
  const [{ Tuner }, { withPool }] = await Promise.all([
    import("../balance/tune/tuner.ts"),
    import("../balance/run-pool.ts"),
  ]);
  const tuner = new Tuner(request);
  // It may replace a --tuning file, because it holds all of that file's rules.
  await checkWritable(out, [flags.level, flags.song, ...targets.map(({ bot }) => bot.file)]);
  const logAttempt = (attempt: Attempt): void => printOneLine(describeAttempt(attempt));
  const tuned = await withPool(flags.workers, (pool) => tuner.tune(pool, logAttempt));
  if (tuned.verdict === "reached") await writeOut(out, tuningFile(request, tuned, description));
  else process.exitCode = 1;
  const json = { ...resultJson(request, tuned), ...description };
  process.stdout.write(`${flags.json ? JSON.stringify(json) : describeResult(request, tuned, out)}\n`);
}

export function register(program: Command): void {
  const vary = "a rule that may change, and its range of values or of factors, as in '*0.5..*2'; may be repeated";
  const target = "a bot's win rate, such as average=60% or novice@easy=0.8; may be repeated";
  const runs = "the most runs for one attempt, and the runs that confirm, for each target";
  addRunFlags(program.command("tune"))
    .description("search named rules for values that meet win rates, and write a tuning file")
    .addOption(common.repeatedFlag("--vary <path=low..high>", vary, parseRange))
    .addOption(common.listFlag("--target <bot=rate>", target, parseTarget))
    .addOption(new Option("--win-rate <rate>", "a target for --bot, such as 0.6 or 60%").argParser(rate(0, 1)))
    .requiredOption("--out <file>", "the tuning file to write")
    .addOption(common.flag("--tolerance <rate>", "how near the confirming runs must come", rate(0.005, 0.25), "5%"))
    .addOption(common.modeFlag())
    .addOption(common.difficultyFlag())
    .addOption(needing(common.botFlag(), "--win-rate"))
    .addOption(common.partyFlag())
    .addOption(common.latencyFlag())
    .addOption(common.tuningFlag())
    .addOption(common.setFlag())
    .addOption(common.flag("--runs <n>", runs, common.wholeNumber(10, MAX_RUNS), "500"))
    .addOption(common.seedFlag())
    .addOption(workersFlag())
    .addOption(common.jsonFlag())
    .action(tune);
}
