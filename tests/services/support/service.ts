import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { quietPort } from "../../server/cli/quiet-port.ts";

const idOfNobody = (flag: string): number => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));

/** PostgreSQL refuses to run as root, and nothing here needs to. */
const USER = process.getuid?.() === 0 ? { uid: idOfNobody("-u"), gid: idOfNobody("-g") } : undefined;

const START_MS = 60_000;

export type Exit = [code: number | null, signal: NodeJS.Signals | null];

export interface Recipe {
  /** Run to its end, once, before the first start. */
  readonly prepare?: readonly [program: string, ...args: string[]];
  /** It must stay in the foreground. */
  readonly command: readonly [program: string, ...args: string[]];
  /** With it, the program is the project's own, and runs as whoever runs the tests, with only these settings. */
  readonly env?: Readonly<Record<string, string>>;
  /** Rejects until the server takes requests. */
  readonly probe: () => Promise<unknown>;
  readonly stopSignal?: NodeJS.Signals;
}

/** A real server for a test file, with a folder and a loopback port of its own. It can be stopped and started again. */
export class Service {
  /** Everything that it has printed since it was last started. */
  output = "";
  private running: { readonly child: ChildProcess; readonly ended: Promise<Exit> } | undefined;

  private constructor(
    readonly dir: string,
    readonly port: number,
    private readonly recipe: Recipe,
  ) {}

  static async open(recipeFor: (dir: string, port: number) => Recipe, chosenPort?: number): Promise<Service> {
    const dir = mkdtempSync(join(tmpdir(), "anchor-service-"));
    if (USER) chownSync(dir, USER.uid, USER.gid);
    const port = chosenPort ?? (await quietPort());
    const recipe = recipeFor(dir, port);
    if (recipe.prepare) execFileSync(recipe.prepare[0], recipe.prepare.slice(1), { ...USER, cwd: dir, stdio: "pipe" });
    const service = new Service(dir, port, recipe);
    await service.start();
    return service;
  }

  /** False once it has ended, for whatever reason. */
  get isAlive(): boolean {
    const child = this.running?.child;
    return child?.exitCode === null && child.signalCode === null;
  }

  /** How the process that was last started ends. It is undefined after `stop`. */
  get exit(): Promise<Exit> | undefined {
    return this.running?.ended;
  }

  /** Does nothing if it is running. */
  async start(): Promise<void> {
    if (this.running) return;
    const [program, ...args] = this.recipe.command;
    const { env } = this.recipe;
    const child = spawn(program, args, { ...(env ? { env } : USER), cwd: this.dir });
    this.output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (this.output += text));
    this.running = { child, ended: once(child, "close") as Promise<Exit> };
    const died = this.running.ended.then(() => Promise.reject(new Error(`${program} ended:\n${this.output}`)));
    await Promise.race([died, this.untilReady()]);
  }

  /** Sends the signal, and does not wait for its effect. */
  signal(name: NodeJS.Signals): void {
    this.running?.child.kill(name);
  }

  async stop(signal = this.recipe.stopSignal): Promise<void> {
    this.running?.child.kill(signal);
    // A frozen process handles its signal only once it runs again.
    this.signal("SIGCONT");
    await this.running?.ended;
    this.running = undefined;
  }

  async close(): Promise<void> {
    await this.stop();
    rmSync(this.dir, { recursive: true, force: true });
  }

  private async untilReady(): Promise<void> {
    const deadlineMs = performance.now() + START_MS;
    for (;;) {
      try {
        return void (await this.recipe.probe());
      } catch (error) {
        if (!this.isAlive || performance.now() > deadlineMs)
          throw new Error(`${this.recipe.command[0]} did not start:\n${this.output}`, { cause: error });
        await sleep(50);
      }
    }
  }
}
