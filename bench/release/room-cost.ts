import { spawn } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MAX_HEROES } from "../../shared/protocol/names.ts";
import { RELEASE } from "../client/release.ts";
import { DelayingProxy } from "../net/delaying-proxy.ts";
import type { RoomScene } from "../net/scenes.ts";
import type { Figure } from "../section.ts";

const MOST_CPU_RATIO = 0.67;

export const commandOf = (root: string): string => join(root, "bin/anchor-game.cjs");

interface MeasuredServer {
  readonly url: string;
  /** The CPU time of its whole process so far. */
  cpuMs(): Promise<number>;
}

export interface RoomCost {
  /** Per room and second. */
  readonly cpuMs: number;
  /** Per client and second. */
  readonly kB: number;
}

/**
 * Has the `bot` command of the build in `root` play a scene on its server. `inspect` is given the rooms' codes once the
 * measurement is over, while the bots still play.
 */
export async function costOf(
  root: string,
  server: MeasuredServer,
  { mode, rooms, warmUpSeconds, seconds }: RoomScene,
  inspect?: (codes: readonly string[]) => Promise<void>,
): Promise<RoomCost> {
  const proxy = await DelayingProxy.open(server.url, { roundTripMs: 0, jitterMs: 0 });
  const party = `--mode ${mode} --bot skilled --party ${MAX_HEROES}`;
  const flags = `${party} --rooms ${rooms} --seconds ${2 * (warmUpSeconds + seconds)}`.split(" ");
  const bots = spawn(process.execPath, [commandOf(root), "bot", proxy.url, ...flags], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  let printed = "";
  bots.stderr.on("data", (chunk: Buffer) => (printed += chunk.toString()));
  try {
    await sleep(warmUpSeconds * 1000);
    const [cpuMs, bytes] = [await server.cpuMs(), proxy.bytesDown];
    await sleep(seconds * 1000);
    const cost = {
      cpuMs: ((await server.cpuMs()) - cpuMs) / (rooms * seconds),
      kB: (proxy.bytesDown - bytes) / (rooms * seconds * MAX_HEROES * 1000),
    };
    if (bots.exitCode !== null) throw new Error(`The bots of ${root} stopped early: ${printed}`);
    await inspect?.(Array.from(printed.matchAll(/\/watch\/(\w+)/g), ([, code = ""]) => code));
    return cost;
  } finally {
    bots.kill("SIGKILL");
    proxy.close();
  }
}

export const costFigures = (room: string, now: RoomCost, release: RoomCost): Figure[] => [
  { name: `Server CPU, ${room}, ${RELEASE}`, value: release.cpuMs, unit: "ms/s" },
  { name: `Server CPU, ${room}`, value: now.cpuMs, unit: "ms/s" },
  { name: `Server CPU, to ${RELEASE}`, value: now.cpuMs / release.cpuMs, unit: "×", atMost: MOST_CPU_RATIO },
  { name: `Down per client, ${RELEASE}`, value: release.kB, unit: "kB/s" },
];
