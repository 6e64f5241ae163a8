import { fork, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import getPort from "get-port";
import { MAX_HEROES } from "../../shared/protocol/names.ts";
import { RELEASE, ROOT, withRelease } from "../client/release.ts";
import type { Figure } from "../section.ts";
import { DelayingProxy } from "./delaying-proxy.ts";
import { SCENES } from "./scenes.ts";

const { rooms, warmUpSeconds, seconds } = SCENES.level1;

/** Loaded into each server, so that it reports its own CPU time with no change to its code. Only its main thread has IPC. */
const CPU_PROBE = `data:text/javascript,process.on("message", () => process.send(process.cpuUsage()))`;

async function cpuMsOf(server: ChildProcess): Promise<number> {
  server.send("");
  const [{ user, system }] = (await once(server, "message")) as [NodeJS.CpuUsage];
  return (user + system) / 1000;
}

/** Runs one build's own `serve` and `bot` commands, since each build's wire format is its own. */
async function costOf(root: string): Promise<{ cpuMs: number; kB: number }> {
  const command = join(root, "bin/anchor-game.cjs");
  const dataDir = mkdtempSync(join(tmpdir(), "anchor-"));
  const port = await getPort({ host: "127.0.0.1" });
  const url = `http://127.0.0.1:${port}`;
  const server = fork(command, ["serve", "--host", "127.0.0.1", "--port", String(port), "--data", dataDir], {
    execArgv: ["--import", CPU_PROBE],
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const proxy = await DelayingProxy.open(url, { roundTripMs: 0, jitterMs: 0 });
  let bots: ChildProcess | undefined;
  try {
    if (server.stdout) await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
    const flags = `--bot skilled --party ${MAX_HEROES} --rooms ${rooms} --seconds ${2 * (warmUpSeconds + seconds)}`;
    bots = spawn(process.execPath, [command, "bot", proxy.url, ...flags.split(" ")], { stdio: "ignore" });
    await sleep(warmUpSeconds * 1000);
    const [cpuMs, bytes] = [await cpuMsOf(server), proxy.bytesDown];
    await sleep(seconds * 1000);
    const cost = {
      cpuMs: ((await cpuMsOf(server)) - cpuMs) / (rooms * seconds),
      kB: (proxy.bytesDown - bytes) / (rooms * seconds * MAX_HEROES * 1000),
    };
    if (bots.exitCode !== null) throw new Error(`The bots of ${root} stopped early, with status ${bots.exitCode}`);
    return cost;
  } finally {
    bots?.kill("SIGKILL");
    proxy.close();
    if (server.kill("SIGKILL")) await once(server, "exit");
    rmSync(dataDir, { recursive: true, force: true });
  }
}

/** Measures this checkout and another built checkout at the same time, so that both meet the same load on the machine. */
export async function compareWith(releaseRoot: string): Promise<Figure[]> {
  const [now, release] = await Promise.all([costOf(ROOT), costOf(releaseRoot)]);
  return [
    { name: `Server CPU, four-hero Level 1 room, ${RELEASE}`, value: release.cpuMs, unit: "ms/s" },
    { name: "Server CPU, four-hero Level 1 room", value: now.cpuMs, unit: "ms/s" },
    { name: `Server CPU, to ${RELEASE}`, value: now.cpuMs / release.cpuMs, unit: "×", atMost: 1.1 },
    { name: `Down per client, ${RELEASE}`, value: release.kB, unit: "kB/s" },
    { name: "Down per client", value: now.kB, unit: "kB/s", atMost: 3 },
  ];
}

export const measure = (): Promise<Figure[]> => withRelease(compareWith);
