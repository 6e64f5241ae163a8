import type { Command } from "commander";
import { MODES } from "../../content/catalog.ts";
import type { Difficulty, Mode } from "../../shared/protocol/names.ts";
import { formatTuning } from "../tuning/format.ts";
import { everywhere } from "../tuning/idle.ts";
import { wholeTuning } from "../tuning/whole-tuning.ts";
import {
  difficultyFlag,
  jsonFlag,
  loadTunings,
  modeFlag,
  repeatedFlag,
  setFlag,
  tuningFlag,
  type TuningFlags,
} from "./flags.ts";
import { formatDiff } from "./rules-diff.ts";
import { levelFlag, loadLevelFlag, type RunFlags } from "./run-flags.ts";
import { typedAmong } from "./usage.ts";

const DIFF_HELP = "print only what differs between two difficulties or tuning files, or from the rules in force to one";

interface RulesFlags extends TuningFlags, Pick<RunFlags, "level"> {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly diff: readonly string[];
  readonly json?: true;
}

async function printRules(flags: RulesFlags, command: Command): Promise<void> {
  const { difficulty, json } = flags;
  const level = await loadLevelFlag(flags);
  const tunings = await loadTunings(flags, level, everywhere(level));
  if (flags.diff.length > 0) {
    const typed = typedAmong(command, ["--mode", "--difficulty"]);
    const modes = level ? [level] : typed.includes("--mode") ? [flags.mode] : MODES.ids;
    const request = {
      sides: flags.diff,
      tunings,
      level,
      modes,
      difficulty: typed.includes("--difficulty") ? difficulty : undefined,
    };
    return void process.stdout.write(await formatDiff(request, json === true));
  }
  const rules = wholeTuning(level ?? flags.mode, difficulty, tunings);
  const heading = [
    `The rules of ${level?.id ?? flags.mode} on ${difficulty}, as a tuning file.`,
    "Under `modes`, at the end, is where the other modes and difficulties differ. Any part can be left out.",
  ].join("\n");
  process.stdout.write(json ? `${JSON.stringify(rules, undefined, 2)}\n` : formatTuning(rules, heading, level));
}

export function register(program: Command): void {
  program
    .command("rules")
    .description("print the rules in force, or what differs between two sets of them, as a tuning file")
    .addOption(modeFlag())
    .addOption(levelFlag())
    .addOption(difficultyFlag())
    .addOption(tuningFlag())
    .addOption(setFlag())
    .addOption(repeatedFlag("--diff <from-and-to...>", DIFF_HELP, (side) => side))
    .addOption(jsonFlag())
    .action(printRules);
}
