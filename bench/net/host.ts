import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import type { SceneName } from "./scenes.ts";

export const ADMIN_TOKEN = "bench";

export type HostKind = "game" | "empty" | "plain";

export type Question =
  | { readonly ask: "cpuMs" }
  /** How many positions its plain rooms are synchronising. */
  | { readonly ask: "bodies" }
  /** What to add to its `performance.now()` to get the machine's monotonic clock. */
  | { readonly ask: "clockBaseMs" }
  | { readonly ask: "stall"; readonly ms: number }
  /** The p99, over `ms`, of the time from a patch falling due in this room to its having been written to everyone. */
  | { readonly ask: "tickTimeMs"; readonly code: string; readonly ms: number };

export const clockBaseMs = (): number => Number(process.hrtime.bigint()) / 1e6 - performance.now();

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;

/** A server on loopback in a process of its own, so that its CPU time is not its clients'. It ends with this one. */
export class Host<Asked extends object = Question> {
  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
  ) {}

  static start(kind: HostKind, scene: SceneName = "level1"): Promise<Host> {
    return Host.fork(new URL("host-process.ts", import.meta.url), [kind, scene]);
  }

  /** The script first sends its URL, and then a number for each question. */
  static async fork<Asked extends object>(script: URL, args: readonly string[]): Promise<Host<Asked>> {
    const child = fork(script, args, { execArgv: [...process.execArgv, "--expose-gc"] });
    const [url] = (await once(child, "message")) as [string];
    return new Host(child, url);
  }

  /** One question at a time. */
  async ask(question: Asked): Promise<number> {
    this.child.send(question);
    const [answer] = (await once(this.child, "message")) as [number];
    return answer;
  }

  stop(): void {
    this.child.disconnect();
  }
}
