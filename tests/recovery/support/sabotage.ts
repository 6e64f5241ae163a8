import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { until } from "./wait.ts";

const PULSE_MS = 50;
/** A timer on an idle machine is no later than this. */
const ON_TIME_MS = 5;

/** A signal that the first process to run a matching statement sends to itself. */
export interface Trap {
  readonly signal: "SIGKILL" | "SIGSTOP";
  /** It must end in the last line of the transaction so far. Each line is a statement, `--` and its short values. */
  readonly pattern: string;
  /** `after` is still inside the statement's transaction. At `committed`, the server has not yet heard of the commit. */
  readonly moment: "before" | "after" | "committed";
}

/** A signal that a process got. */
export interface Strike {
  readonly name: string;
  readonly atMs: number;
  /** Set if a trap sent it. */
  readonly statement?: string;
}

/** Steers `saboteur.cjs` in any number of processes, through files in one folder. */
export class Sabotage {
  private readonly dir = mkdtempSync(join(tmpdir(), "anchor-sabotage-"));

  /** Workers do not inherit the command line's flags, but they do read `NODE_OPTIONS`. */
  envFor(name: string): Record<string, string> {
    return {
      NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, "saboteur.cjs"))}`,
      SABOTAGE_DIR: this.dir,
      SABOTAGE_NAME: name,
      SABOTAGE_PULSE_MS: `${PULSE_MS}`,
    };
  }

  /** Sets a process's wall clock to this far from the true time. It outlasts a restart. */
  shiftClock(name: string, ms: number): void {
    this.write(`clock-${name}`, ms);
  }

  arm(trap: Trap): void {
    rmSync(join(this.dir, "sprung"), { force: true });
    this.write("trap", trap);
  }

  async sprung(): Promise<Strike> {
    const file = join(this.dir, "sprung");
    await until("a process runs the statement that the fault is aimed at", () => existsSync(file));
    return JSON.parse(readFileSync(file, "utf8")) as Strike;
  }

  /** Lets the thread that sprang the trap go on, once its process does. */
  release(): void {
    rmSync(join(this.dir, "held"), { force: true });
  }

  /** How long a process's main and database threads were held up in the `spanMs` before a strike, added together. */
  stalledMs({ name, atMs }: Strike, spanMs: number): number {
    const pulses = new Map<string, number[]>();
    for (const line of readFileSync(join(this.dir, `pulse-${name}`), "utf8").split("\n")) {
      const [thread = "", ms] = line.split(" ");
      if (Number(ms) > atMs || !ms) continue;
      if (!pulses.has(thread)) pulses.set(thread, []);
      pulses.get(thread)?.push(Number(ms));
    }
    const pid = [...pulses.keys()].at(-1)?.split("/")[0];
    let stalledMs = 0;
    for (const [thread, times] of pulses) {
      if (!thread.startsWith(`${pid}/`)) continue;
      times.forEach((ms, index) => {
        const gapMs = (times[index + 1] ?? atMs) - Math.max(ms, atMs - spanMs);
        stalledMs += Math.max(0, gapMs - PULSE_MS - ON_TIME_MS);
      });
    }
    return stalledMs;
  }

  close(): void {
    rmSync(this.dir, { recursive: true, force: true });
  }

  private write(file: string, value: unknown): void {
    writeFileSync(join(this.dir, "next"), JSON.stringify(value));
    renameSync(join(this.dir, "next"), join(this.dir, file));
  }
}
