import type { Command, Option } from "commander";
import { RepeatableOption, UsageError } from "./flags.ts";

// Commander drops some flags without a word. `guardFlags` makes every command refuse them instead.

const neededBy = new WeakMap<Option, readonly string[]>();

/** Marks a flag that does nothing without one of `flags`, such as `--out`. It is then refused without them. */
export function needing(option: Option, ...flags: string[]): Option {
  neededBy.set(option, flags);
  return option;
}

/** The npm scripts that pass their flags on to a command. */
const NPM_SCRIPTS = ["anchor", "start", "dev"];
const NPM_ADVICE = "With npm, put -- before the first flag.";

export const commandsUnder = (command: Command): Command[] => [command, ...command.commands.flatMap(commandsUnder)];

const isTyped = (command: Command, option: Option): boolean =>
  command.getOptionValueSource(option.attributeName()) === "cli";

/** Those of `flags`, such as `--seed`, that were typed on the command line. */
export const typedAmong = (command: Command, flags: readonly string[]): string[] =>
  flags.filter((flag) => command.options.some((option) => option.long === flag && isTyped(command, option)));

/** No message quotes a value, because it may be a secret. */
function refuseRepeats(command: Command): void {
  const given = new Map<string, Option>();
  for (const option of command.options) {
    command.on(`option:${option.name()}`, (value: string | null | undefined) => {
      const swallowed = command.options.find(({ long }) => long === value?.split("=")[0]);
      if (value && swallowed) throw new UsageError(`${option.long} needs a value, but ${swallowed.long} follows it`);
      const earlier = given.get(option.attributeName());
      given.set(option.attributeName(), option);
      if (earlier && earlier !== option) throw new UsageError(`${option.long} contradicts ${earlier.long}: drop one`);
      if (earlier && value !== undefined && !(option instanceof RepeatableOption))
        throw new UsageError(`${option.long} is given twice, but takes one value`);
    });
  }
}

/** Commander's own error only counts stray arguments. npm takes the flags before a `--` and passes on their values. */
function refuseStrayArgument({ args, registeredArguments }: Command): void {
  const stray = args[registeredArguments.length];
  if (stray === undefined || registeredArguments.at(-1)?.variadic) return;
  const advice = process.env.npm_lifecycle_event ? ` ${NPM_ADVICE}` : "";
  throw new UsageError(`too many arguments: "${stray}" follows no flag.${advice}`);
}

/** Of `--json` or `--seed=3` before a `--`, npm leaves nothing but an environment variable. */
function refuseFlagsTakenByNpm(command: Command): void {
  if (!NPM_SCRIPTS.includes(process.env.npm_lifecycle_event ?? "")) return;
  const isTaken = (option: Option): boolean => `npm_config_${option.name().replaceAll("-", "_")}` in process.env;
  const taken = command.options.find((option) => isTaken(option) && !isTyped(command, option));
  if (taken) throw new UsageError(`npm took ${taken.long} for itself. ${NPM_ADVICE}`);
}

function refuseUnmetNeeds(command: Command): void {
  for (const option of command.options) {
    const needed = neededBy.get(option);
    if (needed && isTyped(command, option) && typedAmong(command, needed).length === 0)
      throw new UsageError(`${option.long} does nothing without ${needed.join(" or ")}`);
  }
}

/** Call it once every command has been added. */
export function guardFlags(program: Command): Command {
  for (const command of commandsUnder(program)) refuseRepeats(command.allowExcessArguments());
  return program.hook("preAction", (_program, command) => {
    refuseStrayArgument(command);
    refuseFlagsTakenByNpm(command);
    refuseUnmetNeeds(command);
  });
}
