import assert from "node:assert";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { Metrics } from "../../server/metrics.ts";
import type { GameRoom } from "../../server/rooms/game-room.ts";
import { startServer } from "../../server/server.ts";
import { tickToMs } from "../../shared/time/ticks.ts";
import { PATCH_TICKS } from "../../shared/protocol/wire/room-state.ts";
import { BASELINE_ROOM, startBaseline } from "../net/baselines.ts";
import { clockBaseMs, quantile } from "../net/server-process.ts";
import { SCENES } from "../net/scenes.ts";
import { ENDLESS, type CapacityQuery } from "./host.ts";

const PATCH_MS = tickToMs(PATCH_TICKS);
const limits = { rooms: 1e6, roomsPerAddress: 1e6, clientsPerAddress: 1e6, requestsPerMinute: 1e6, silenceMs: 1e9 };
const storage = { dataDir: mkdtempSync(join(tmpdir(), "anchor-")) };
process.on("exit", () => rmSync(storage.dataDir, { recursive: true, force: true }));

let samples: number[] | undefined;

const { tick } = Metrics.prototype as { tick: (this: Metrics, ms: number) => void };
Metrics.prototype.tick = function (ms) {
  tick.call(this, ms);
  samples?.push(ms);
};

/** An empty room wakes as often as a game's does, and has nothing to do. */
function keepWaking(dueMs: number): void {
  const wake = (): void => {
    samples?.push(performance.now() - dueMs);
    keepWaking(dueMs + PATCH_MS);
  };
  setTimeout(wake, Math.max(0, Math.ceil(dueMs - performance.now()) + 1));
}

async function startEmpty(): Promise<string> {
  const url = await startBaseline(false, SCENES.level1);
  const gridMs = PATCH_MS / 2;
  matchMaker.getHandler(BASELINE_ROOM).on("create", () => keepWaking(Math.ceil(performance.now() / gridMs) * gridMs));
  return url;
}

async function answer(query: CapacityQuery): Promise<number> {
  switch (query.ask) {
    case "originMs": {
      if (!game) return clockBaseMs() + performance.now();
      const { controller } = (matchMaker.getLocalRoomById(query.roomId) as GameRoom).setup;
      while (!controller.run) await sleep(1);
      const { nextPatchMs, tick } = controller.run;
      return clockBaseMs() + nextPatchMs - tickToMs(tick - (tick % PATCH_TICKS) + PATCH_TICKS);
    }
    case "latenessMs": {
      const window = (samples = []);
      await sleep(query.ms);
      samples = undefined;
      assert(game?.rooms.all.every(({ party }) => party.status === "playing" && party.seats.length === 4) ?? true);
      return quantile(window, 0.99);
    }
    case "cpuMs": {
      const { user, system } = process.cpuUsage();
      return (user + system) / 1000;
    }
    case "heapBytes":
      while (game?.rooms.all.length) await sleep(100);
      // Sockets and idle connections take a moment to go.
      await sleep(1000);
      assert(globalThis.gc);
      globalThis.gc();
      return process.memoryUsage().heapUsed;
  }
}

const game =
  process.argv[2] === "game" ? await startServer({ port: 0, tunings: [ENDLESS], limits, storage }) : undefined;
process.on("message", (query: CapacityQuery) => void answer(query).then((value) => process.send?.(value)));
process.on("disconnect", () => process.exit());
process.send?.(game?.url ?? (await startEmpty()));
