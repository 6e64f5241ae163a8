import type { Command } from "commander";
import type { Difficulty, Mode } from "../../shared/protocol/names.ts";
import { formatTuning } from "../tuning/format.ts";
import { everywhere } from "../tuning/idle.ts";
import { wholeTuning } from "../tuning/whole-tuning.ts";
import { difficultyFlag, jsonFlag, loadTunings, modeFlag, setFlag, tuningFlag, type TuningFlags } from "./flags.ts";
import { levelFlag, loadLevelFlag, type RunFlags } from "./run-flags.ts";

interface RulesFlags extends TuningFlags, Pick<RunFlags, "level"> {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly json?: true;
}

async function printRules(flags: RulesFlags): Promise<void> {
  const { difficulty, json } = flags;
  const level = await loadLevelFlag(flags);
  const rules = wholeTuning(level ?? flags.mode, difficulty, await loadTunings(flags, level, everywhere(level)));
  const heading = [
    `The rules of ${level?.id ?? flags.mode} on ${difficulty}, as a tuning file.`,
    "Under `modes`, at the end, is where the other modes and difficulties differ. Any part can be left out.",
  ].join("\n");
  process.stdout.write(json ? `${JSON.stringify(rules, undefined, 2)}\n` : formatTuning(rules, heading, level));
}

export function register(program: Command): void {
  program
    .command("rules")
    .description("print the rules in force, in the shape of a tuning file")
    .addOption(modeFlag())
    .addOption(levelFlag())
    .addOption(difficultyFlag())
    .addOption(tuningFlag())
    .addOption(setFlag())
    .addOption(jsonFlag())
    .action(printRules);
}
