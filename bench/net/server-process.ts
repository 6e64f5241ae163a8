import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import type { SceneName } from "./scenes.ts";

export const ADMIN_TOKEN = "bench";

export type ServerKind = "game" | "empty" | "plain";

export type ServerQuery =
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

const pathTo = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

const SCRIPTS = { net: pathTo("host-process.ts"), hosting: pathTo("../hosting/host-process.ts") };

/** Every server is bundled as the server is for users, since the loader that runs TypeScript slows down what it runs. */
async function bundle(): Promise<string> {
  const outDir = pathTo("../../dist/bench");
  await build({
    configFile: pathTo("../../vite.server.config.ts"),
    logLevel: "warn",
    build: { outDir, rolldownOptions: { input: SCRIPTS } },
  });
  return outDir;
}

let bundled: Promise<string> | undefined;

/** A server on loopback in a process of its own, so that its CPU time is not its clients'. It ends with this one. */
export class ServerProcess<Asked extends object = ServerQuery> {
  private latest = Promise.resolve(0);

  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
  ) {}

  static start(kind: ServerKind, scene: SceneName = "level1"): Promise<ServerProcess> {
    return ServerProcess.fork("net", [kind, scene]);
  }

  /** The script first sends its URL, and then a number for each question. */
  static async fork<Asked extends object>(
    script: keyof typeof SCRIPTS,
    args: readonly string[],
  ): Promise<ServerProcess<Asked>> {
    const child = fork(`${await (bundled ??= bundle())}/${script}.js`, args, { execArgv: ["--expose-gc"] });
    const [url] = (await once(child, "message")) as [string];
    return new ServerProcess(child, url);
  }

  /** Queries are sent one at a time, so that none takes another's answer. */
  ask(question: Asked): Promise<number> {
    return (this.latest = this.latest.then(async () => {
      this.child.send(question);
      const [answer] = (await once(this.child, "message")) as [number];
      return answer;
    }));
  }

  stop(): void {
    this.child.disconnect();
  }
}
