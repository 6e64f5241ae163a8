import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import type { BalanceResult } from "../../shared/protocol/lab.ts";
import { ROOT } from "../client/release.ts";

const PRINT_PEAK_KB = "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

interface Measured extends BalanceResult {
  /** The wall-clock time of the whole command, start-up included. */
  readonly wallSeconds: number;
  readonly peakMb: number;
}

/** Runs the built `balance` command of the checkout at `root`, in a process of its own. */
export async function measureBalance(flags: string, root = ROOT): Promise<Measured> {
  const args = ["--import", PRINT_PEAK_KB, join(root, "bin/anchor-game.cjs"), "balance", "--json", ...flags.split(" ")];
  const startMs = performance.now();
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args);
  const wallSeconds = (performance.now() - startMs) / 1000;
  return { ...(JSON.parse(stdout) as BalanceResult), wallSeconds, peakMb: Number(stderr) / 1024 };
}
