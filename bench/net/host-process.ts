import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../../server/server.ts";
import { tickToMs } from "../../shared/time/ticks.ts";
import { PATCH_TICKS } from "../../shared/protocol/wire/room-state.ts";
import { countBodies, startBaseline } from "./baselines.ts";
import { ADMIN_TOKEN, clockBaseMs, quantile, type ServerKind, type ServerQuery } from "./server-process.ts";
import { SCENES, installScene, type SceneName } from "./scenes.ts";

const kind = process.argv[2] as ServerKind;
const scene = SCENES[process.argv[3] as SceneName];
const storage = { dataDir: mkdtempSync(join(tmpdir(), "anchor-")) };
process.on("exit", () => rmSync(storage.dataDir, { recursive: true, force: true })).on("SIGTERM", () => process.exit());
installScene(scene);
const game =
  kind === "game"
    ? await startServer({ port: 0, adminToken: ADMIN_TOKEN, tunings: [scene.tuning], storage })
    : undefined;

async function tickTimeMs(code: string, ms: number): Promise<number> {
  if (!game) return NaN;
  const room = game.rooms.find(code);
  const broadcast = room.broadcastPatch.bind(room);
  const times: number[] = [];
  let dueMs: number | undefined;
  room.broadcastPatch = () => {
    const sent = broadcast();
    const { run } = room.setup.controller;
    const nextMs = run?.status === "playing" ? run.nextPatchMs : undefined;
    const hasStepped = dueMs !== undefined && nextMs !== undefined && nextMs - dueMs > tickToMs(PATCH_TICKS) / 2;
    if (hasStepped) times.push(performance.now() - (dueMs ?? 0));
    dueMs = nextMs;
    return sent;
  };
  await sleep(ms);
  room.broadcastPatch = broadcast;
  return quantile(times, 0.99);
}

async function answer(question: ServerQuery): Promise<number> {
  switch (question.ask) {
    case "cpuMs": {
      const { user, system } = process.cpuUsage();
      return (user + system) / 1000;
    }
    case "bodies":
      return countBodies();
    case "clockBaseMs":
      return clockBaseMs();
    case "stall":
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, question.ms);
      return question.ms;
    case "tickTimeMs":
      return tickTimeMs(question.code, question.ms);
  }
}

process.on("message", (question: ServerQuery) => void answer(question).then((value) => process.send?.(value)));
process.on("disconnect", () => process.exit());
process.send?.(game?.url ?? (await startBaseline(kind === "plain", scene)));
