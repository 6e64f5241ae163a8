import { readFileSync, readlinkSync } from "node:fs";
import { basename } from "node:path";
import type { Step, ThreadState } from "./thread-state.ts";

/** How long each step may take, in seconds of the bot's own time. */
const LIMITS: Record<Step, number> = { start: 120, import: 10, factory: 10, act: 2, choose: 2, idle: 10 };
/** An endless loop that fills an array would crash the whole process before its time was up. */
const MOST_GROWTH_MB = 256;
export const CHECK_MS = 50;
/** Linux counts a thread's CPU time in these. */
const CLOCK_TICK_MS = 10;

export interface ThreadUsage {
  readonly cpuMs: number;
  /** Whether it waits by its own choice, and not for a processor or a disk. */
  readonly isAsleep: boolean;
}

/** The system's id of the calling thread, or 0 on a system without Linux's /proc. */
export function ownThreadId(): number {
  try {
    return Number(basename(readlinkSync("/proc/thread-self")));
  } catch {
    return 0;
  }
}

/** Returns undefined once the thread is gone. */
function usageOf(threadId: number): ThreadUsage | undefined {
  if (threadId === 0) return { cpuMs: 0, isAsleep: true };
  try {
    const text = readFileSync(`/proc/self/task/${threadId}/stat`, "latin1");
    // These start at the third field of proc_pid_stat(5), the state. The 14th and 15th are its user and system time.
    const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
    return { cpuMs: (Number(fields[11]) + Number(fields[12])) * CLOCK_TICK_MS, isAsleep: fields[0] === "S" };
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT" ? undefined : { cpuMs: 0, isAsleep: false };
  }
}

/**
 * Decides when a bot has hung. It charges the bot for the time that it computes or sleeps, and not for the time in
 * which a busy machine keeps it waiting. It counts its own checks and reads no clock, so a suspended process loses
 * nothing either.
 */
export class Watchdog {
  private calls: number | undefined;
  private cpuMs = 0;
  private chargedMs = 0;
  private startBytes = 0;

  constructor(
    private readonly state: ThreadState,
    private readonly readUsage = usageOf,
    private readonly readBytes = (): number => process.memoryUsage.rss(),
  ) {}

  /** Call this after each `CHECK_MS` without an answer. Returns what went wrong, once something has. */
  check(): string | undefined {
    const { calls, step, threadId, isPrinting } = this.state;
    const usage = this.readUsage(threadId);
    if (!usage) return "stopped its thread, most likely by running out of memory";
    const usedMs = Math.max(0, usage.cpuMs - this.cpuMs);
    this.cpuMs += usedMs;
    if (calls !== this.calls) [this.calls, this.chargedMs, this.startBytes] = [calls, 0, this.readBytes()];
    // A slow reader of standard error is not the bot's doing.
    else this.chargedMs += usage.isAsleep && !isPrinting ? CHECK_MS : usedMs;
    if (this.chargedMs >= LIMITS[step] * 1000) return `hung: it did not finish within ${LIMITS[step]} s`;
    const isSlowTick = (step === "act" || step === "choose") && this.chargedMs >= CHECK_MS;
    if (isSlowTick && this.readBytes() - this.startBytes > MOST_GROWTH_MB * 2 ** 20)
      return `hung: it took over ${MOST_GROWTH_MB} MB of memory without finishing`;
    return undefined;
  }
}
