import type { Command } from "commander";
import { MAX_HEROES, type Difficulty, type Mode } from "../../shared/protocol/names.ts";
import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { modeOrLevelOf } from "../balance/run-choice.ts";
import type { AnyBotSpec } from "../bots/spec.ts";
import { rulesFor } from "../tuning/tuning.ts";
import { reportFault } from "./bot-faults.ts";
import * as common from "./flags.ts";
import { addRunFlags, loadRunChoice, type RunFlags } from "./run-flags.ts";
import { typedAmong } from "./usage.ts";

interface EnvFlags extends common.TuningFlags, RunFlags {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly party: number;
  readonly agents?: number;
  readonly bot: AnyBotSpec;
  readonly seed: number;
  readonly latency: number;
  readonly frameSkip: number;
}

function agentsOf({ party, agents }: EnvFlags, hasBot: boolean): number {
  const count = agents ?? (hasBot ? 1 : party);
  if (count > party) throw new common.UsageError(`--agents ${count} needs --party ${count} or more`);
  if (hasBot && count === party) throw new common.UsageError(`--bot has no seat to play: give --party ${party + 1}`);
  return count;
}

async function env(flags: EnvFlags, command: Command): Promise<void> {
  const { difficulty, party, bot, seed, latency: latencyMs, frameSkip } = flags;
  const agents = agentsOf(flags, typedAmong(command, ["--bot"]).length > 0);
  const choice = await loadRunChoice(flags);
  const rules = rulesFor(modeOrLevelOf(choice), difficulty, await common.loadTunings(flags, choice.level));
  const { serveRequests } = await import("../env/serve.ts");
  serveRequests({ ...choice, rules, party, agents, bot, seed, latencyMs, frameSkip, onFault: reportFault });
}

export function register(program: Command): void {
  addRunFlags(program.command("env"))
    .description("be an environment for a learning agent: one JSON request a line in, one answer a line out")
    .addOption(common.modeFlag())
    .addOption(common.difficultyFlag())
    .addOption(common.partyFlag())
    .option(
      "--agents <heroes>",
      "how many of them the requests play; --bot plays the rest (default: all, or 1 with --bot)",
      common.wholeNumber(1, MAX_HEROES),
    )
    .addOption(common.botFlag())
    .addOption(common.seedFlag("of the first reset that names none"))
    .addOption(common.flag("--frame-skip <ticks>", "ticks in a step", common.wholeNumber(1, TICKS_PER_SECOND), "1"))
    .addOption(common.latencyFlag())
    .addOption(common.tuningFlag())
    .addOption(common.setFlag())
    .action(env);
}
