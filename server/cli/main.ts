import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { TuningError } from "../tuning/check.ts";
import { UsageError } from "./flags.ts";
import { register as balance } from "./balance.ts";
import { register as bot } from "./bot.ts";
import { register as claims } from "./claims.ts";
import { register as content } from "./content.ts";
import { register as replay } from "./replay.ts";
import { register as rules } from "./rules.ts";
import { register as serve } from "./serve.ts";
import { register as sim } from "./sim.ts";
import { register as tune } from "./tune.ts";
import { register as worker } from "./work.ts";

const COMMANDS = [serve, rules, content, sim, bot, balance, claims, tune, worker, replay];
const BAD_USAGE = 2;

/** A message can quote what the user typed, so it may hold line breaks and terminal escapes. */
function printOneLine(message: string): void {
  process.stderr.write(`${message.trim().replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")}\n`);
}

// The reader of a pipe, such as `head`, has all that it wants.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

/** Commander's own error only counts stray arguments. npm takes the flags before a `--` and passes on their values. */
function refuseStrayArgument({ args, registeredArguments }: Command): void {
  const stray = args[registeredArguments.length];
  if (stray === undefined) return;
  const advice = process.env.npm_lifecycle_event ? " With npm, put -- before the first flag." : "";
  throw new UsageError(`too many arguments: "${stray}" follows no flag.${advice}`);
}

const program = new Command(manifest.name)
  .description(manifest.description)
  .version(manifest.version)
  .configureOutput({ outputError: printOneLine })
  .allowExcessArguments()
  .hook("preAction", (_program, command) => refuseStrayArgument(command))
  .exitOverride();
for (const register of COMMANDS) register(program);

// Not awaited, because bin/ loads this module with `require`.
program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else if (error instanceof UsageError || error instanceof TuningError) {
    printOneLine(`error: ${error.message}`);
    process.exitCode = BAD_USAGE;
  } else throw error;
});
