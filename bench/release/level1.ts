import { fork } from "node:child_process";
import { once } from "node:events";
import getPort from "get-port";
import { releaseRoot, ROOT } from "../client/release.ts";
import { SCENES } from "../net/scenes.ts";
import type { Figure } from "../section.ts";
import { inScratchDir } from "../storage/scratch.ts";
import { commandOf, costFigures, costOf, type RoomCost } from "./room-cost.ts";

/** Loaded into each server, so that it reports its own CPU time with no change to its code. Only its main thread has IPC. */
const CPU_PROBE = `data:text/javascript,process.on("message", () => process.send(process.cpuUsage()))`;

/** Runs one build's own `serve` command with its default settings. Runs end, and are stored and baked, as it is measured. */
const costIn = (root: string): Promise<RoomCost> =>
  inScratchDir(async (dataDir) => {
    const port = await getPort({ host: "127.0.0.1" });
    const server = fork(commandOf(root), ["serve", "--host", "127.0.0.1", "--port", String(port), "--data", dataDir], {
      execArgv: ["--import", CPU_PROBE],
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    async function cpuMs(): Promise<number> {
      server.send("");
      const [{ user, system }] = (await once(server, "message")) as [NodeJS.CpuUsage];
      return (user + system) / 1000;
    }
    try {
      if (server.stdout) await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
      return await costOf(root, { url: `http://127.0.0.1:${port}`, cpuMs }, SCENES.level1);
    } finally {
      if (server.kill("SIGKILL")) await once(server, "exit");
    }
  });

/** Both builds are measured at the same time, so that both meet the same load on the machine. */
export async function measure(): Promise<Figure[]> {
  const root = releaseRoot();
  const [now, release] = await Promise.all([costIn(ROOT), costIn(root)]);
  return [
    ...costFigures("four-hero Level 1 room", now, release),
    { name: "Down per client", value: now.kB, unit: "kB/s", atMost: 3 },
  ];
}
