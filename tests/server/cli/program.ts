import { vi } from "vitest";
import { createProgram } from "../../../server/cli/program.ts";
import { commandsUnder } from "../../../server/cli/usage.ts";

/** Parses a command line in this process, and gives the flags that its command would get. Nothing is run. */
export async function parsedFlags(args) {
  const program = createProgram(() => undefined);
  let flags;
  for (const command of commandsUnder(program).filter(({ commands }) => commands.length === 0))
    command.action(() => void (flags = command.opts()));
  await program.parseAsync(args, { from: "user" });
  return flags;
}

/** Runs a command in this process, for a test of what it refuses. */
export const runInProcess = (args) => createProgram(() => undefined).parseAsync(args, { from: "user" });

/** Runs a command in this process, and gives its standard output. */
export async function printedBy(args) {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  try {
    await runInProcess(args);
    return write.mock.calls.map(([text]) => text).join("");
  } finally {
    write.mockRestore();
  }
}
