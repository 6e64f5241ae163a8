import { fork, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { setPriority } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import getPort from "get-port";
import { MAX_HEROES } from "../../shared/protocol/names.ts";
import { ROOT } from "../client/release.ts";
import { ADMIN_TOKEN } from "../net/server-process.ts";
import type { Fixtures } from "./fixtures.ts";
import type { FloodOrder, Statuses } from "./flood-process.ts";

const COMMAND = join(ROOT, "bin/anchor-game.cjs");
const LIVE_ROOMS = 8;
/** Nobody wins or falls, so the rooms play for as long as they are measured. */
const ENDLESS = "--set hero.hp=1000000000 --set enemies.boss.hp=1000000000".split(" ");
const LONGEST_SECONDS = 1800;
/** A real client is on another machine, and takes none of the server's cores. */
const CLIENT_NICENESS = 10;

export interface Reading {
  readonly ticks: number;
  readonly ticksOnTime: number;
  readonly players: number;
  readonly memoryMb: number;
}

/** The built `serve` command, the `bot` command's four-hero rooms on it, and the process of the busy address. */
export class Site {
  private readonly children: ChildProcess[] = [];
  private flooder: ChildProcess | undefined;

  private constructor(readonly url: string) {}

  static async during<Result>(
    dataDir: string,
    fixtures: Fixtures,
    job: (site: Site) => Promise<Result>,
  ): Promise<Result> {
    const site = new Site(`http://127.0.0.1:${await getPort({ host: "127.0.0.1" })}`);
    try {
      await site.start(dataDir, fixtures);
      return await job(site);
    } finally {
      await Promise.all(site.children.filter((child) => child.kill("SIGKILL")).map((child) => once(child, "exit")));
    }
  }

  async order(order: FloodOrder): Promise<Statuses> {
    if (!this.flooder?.connected) throw new Error("The busy address's process has ended");
    this.flooder.send(order);
    return ((await once(this.flooder, "message")) as [Statuses])[0];
  }

  /** Throws if a live room has lost a player. */
  async read(): Promise<Reading> {
    const reading = await this.scrape();
    if (reading.players < LIVE_ROOMS * MAX_HEROES) throw new Error(`Only ${reading.players} bots are still playing`);
    return reading;
  }

  private async scrape(): Promise<Reading> {
    const response = await fetch(`${this.url}/metrics`, { headers: { Authorization: `Bearer ${ADMIN_TOKEN}` } });
    const lines = (await response.text()).split("\n");
    const valueOf = (name: string): number => Number(lines.find((line) => line.startsWith(`${name} `))?.split(" ")[1]);
    return {
      ticks: valueOf("anchor_tick_seconds_count"),
      ticksOnTime: valueOf('anchor_tick_seconds_bucket{le="0.0167"}'),
      players: valueOf('anchor_clients{role="player"}'),
      memoryMb: valueOf("process_resident_memory_bytes") / 1e6,
    };
  }

  private async start(dataDir: string, fixtures: Fixtures): Promise<void> {
    const { url, children } = this;
    // The settings of whoever runs this must not lead the server to their own database.
    // The rooms that one use opens are still there during the next, so the limit on them is raised.
    const env = {
      HOST: "127.0.0.1",
      PORT: new URL(url).port,
      DATA_DIR: dataDir,
      TRUST_PROXY: "1",
      MAX_ROOMS: "2000",
      ADMIN_TOKEN,
    };
    const server = spawn(process.execPath, [COMMAND, "serve", "--log-level", "warn", ...ENDLESS], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    children.push(server);
    const signal = AbortSignal.timeout(60_000);
    await once(server.stdout, "data", { signal });
    const flags = `--bot skilled --party ${MAX_HEROES} --rooms ${LIVE_ROOMS} --seconds ${LONGEST_SECONDS}`.split(" ");
    children.push(spawn(process.execPath, [COMMAND, "bot", url, ...flags], { stdio: "ignore" }));
    this.flooder = fork(join(import.meta.dirname, "flood-process.ts"), [url, JSON.stringify(fixtures)]);
    children.push(this.flooder);
    await once(this.flooder, "message", { signal });
    while ((await this.scrape()).players < LIVE_ROOMS * MAX_HEROES) await sleep(200, undefined, { signal });
    for (const { pid } of children.slice(1)) if (pid) setPriority(pid, CLIENT_NICENESS);
  }
}
