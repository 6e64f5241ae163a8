import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import getPort from "get-port";
import { vi } from "vitest";

const idOfNobody = (flag: string): number => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));

/** PostgreSQL refuses to run as root, and nothing here needs to. */
const USER = process.getuid?.() === 0 ? { uid: idOfNobody("-u"), gid: idOfNobody("-g") } : undefined;

export interface Recipe {
  /** Run to its end, once, before the first start. */
  readonly prepare?: readonly [program: string, ...args: string[]];
  /** It must stay in the foreground. */
  readonly command: readonly [program: string, ...args: string[]];
  /** Rejects until the server takes requests. */
  readonly probe: () => Promise<unknown>;
  readonly stopSignal?: NodeJS.Signals;
}

/** A real server for a test file, with a folder and a loopback port of its own. It can be stopped and started again. */
export class Service {
  private running: { readonly child: ChildProcess; readonly ended: Promise<unknown> } | undefined;

  private constructor(
    readonly dir: string,
    readonly port: number,
    private readonly recipe: Recipe,
  ) {}

  static async open(recipeFor: (dir: string, port: number) => Recipe): Promise<Service> {
    const dir = mkdtempSync(join(tmpdir(), "anchor-service-"));
    if (USER) chownSync(dir, USER.uid, USER.gid);
    const port = await getPort({ host: "127.0.0.1" });
    const recipe = recipeFor(dir, port);
    if (recipe.prepare) execFileSync(recipe.prepare[0], recipe.prepare.slice(1), { ...USER, cwd: dir });
    const service = new Service(dir, port, recipe);
    await service.start();
    return service;
  }

  /** Does nothing if it is running. */
  async start(): Promise<void> {
    if (this.running) return;
    const [program, ...args] = this.recipe.command;
    const child = spawn(program, args, { ...USER, cwd: this.dir });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
    this.running = { child, ended: once(child, "close") };
    const died = this.running.ended.then(() => Promise.reject(new Error(`${program} ended:\n${output}`)));
    await Promise.race([died, vi.waitFor(this.recipe.probe, { timeout: 60_000 })]);
  }

  async stop(signal = this.recipe.stopSignal): Promise<void> {
    this.running?.child.kill(signal);
    await this.running?.ended;
    this.running = undefined;
  }

  async close(): Promise<void> {
    await this.stop();
    rmSync(this.dir, { recursive: true, force: true });
  }
}
