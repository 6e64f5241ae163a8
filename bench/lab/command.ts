import assert from "node:assert";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { json, text } from "node:stream/consumers";
import type { BalanceResult } from "../../shared/protocol/lab.ts";
import { ROOT } from "../client/release.ts";

/** It writes to a pipe of its own, so that the command's output stays as it is. */
const REPORT_USAGE = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** What a whole command cost, from the start of its process to the end, on all its threads. */
export interface Cost {
  readonly wallSeconds: number;
  readonly wholeCpuSeconds: number;
  readonly peakMb: number;
}

interface CommandOptions {
  /** The checkout whose built command is run. */
  readonly root?: string;
  readonly cwd?: string;
  /** Whether the command makes a check, and may exit 1 for what it finds. */
  readonly mayFail?: boolean;
}

/** Runs a command in a process of its own. `line` is split at its spaces. */
export async function measureCommand(
  line: string,
  { root = ROOT, cwd, mayFail = false }: CommandOptions = {},
): Promise<Cost & { readonly output: string }> {
  const args = ["--import", REPORT_USAGE, join(root, "bin/anchor-game.cjs"), ...line.split(" ")];
  const startMs = performance.now();
  const child = spawn(process.execPath, args, { cwd, stdio: ["ignore", "pipe", "pipe", "pipe"] });
  const [, stdout, stderr, usagePipe] = child.stdio as unknown as [null, Readable, Readable, Readable];
  const [output, errors, usage] = await Promise.all([
    text(stdout),
    text(stderr),
    json(usagePipe) as Promise<NodeJS.ResourceUsage>,
    once(child, "close"),
  ]);
  // A crash exits 1 too, but prints no result.
  assert(child.exitCode === 0 || (mayFail && child.exitCode === 1 && output), `${line} failed: ${errors}`);
  return {
    output,
    wallSeconds: (performance.now() - startMs) / 1000,
    wholeCpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    peakMb: usage.maxRSS / 1024,
  };
}

export async function measureBalance(flags: string, options?: CommandOptions): Promise<BalanceResult & Cost> {
  const { output, ...cost } = await measureCommand(`balance --json ${flags}`, options);
  return { ...(JSON.parse(output) as BalanceResult), ...cost };
}
