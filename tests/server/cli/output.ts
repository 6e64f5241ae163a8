import { vi } from "vitest";
import { runInProcess } from "./program.ts";

/** Runs a command in this process, and gives what it printed. It cannot be used in concurrent tests. */
export async function outputOf(args) {
  const output = { stdout: "", stderr: "" };
  const spies = Object.keys(output).map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((text) => ((output[name] += text), true)),
  );
  try {
    await runInProcess(args);
    return output;
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
