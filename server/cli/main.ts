import { CommanderError } from "commander";
import { TuningError } from "../tuning/check.ts";
import { reportFaultedRuns } from "./bot-faults.ts";
import { UsageError } from "./flags.ts";
import { printOneLine } from "./one-line.ts";
import { createProgram } from "./program.ts";

const BAD_USAGE = 2;

// The reader of a pipe, such as `head`, has all that it wants.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

reportFaultedRuns();
const program = createProgram(printOneLine);

// Not awaited, because bin/ loads this module with `require`.
program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else if (error instanceof UsageError || error instanceof TuningError) {
    printOneLine(`error: ${error.message}`);
    process.exitCode = BAD_USAGE;
  } else throw error;
});
