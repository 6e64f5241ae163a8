import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

import { TICKS_PER_SECOND, tickToMs } from "../../shared/time/ticks.ts";
import type { Position } from "../../shared/protocol/space.ts";
import { Message } from "../../shared/protocol/wire/messages.ts";
import { PATCH_TICKS } from "../../shared/protocol/wire/room-state.ts";
import { sceneRun, shotsOf, type RoomScene } from "./scenes.ts";

export const BASELINE_ROOM = "baseline";

/** The baselines' rooms open a little before the game's. */
const SPARE_SECONDS = 10;

const Body = schema({ x: t.float32(), y: t.float32(), z: t.float32() }, "Body");
const Bodies = schema({ bodies: t.map(Body) }, "Bodies");

/** Where every actor and shot is at each patch of one run by four bots, until the scene has been measured. */
function record(scene: RoomScene): Map<string, Position>[] {
  const { warmUpSeconds, seconds } = scene;
  const run = sceneRun(scene);
  const { view } = run.simulation;
  const frames: Map<string, Position>[] = [];
  while (!view.outcome && view.tick < (warmUpSeconds + seconds + SPARE_SECONDS) * TICKS_PER_SECOND) {
    for (let tick = 0; tick < PATCH_TICKS; tick++) run.step();
    const actors = [...view.heroes, ...view.enemies].map(({ id, x, y, z }) => [String(id), { x, y, z }] as const);
    frames.push(new Map([...actors, ...shotsOf(view)]));
  }
  return frames;
}

/** The floor: it takes the same messages as the game, does nothing with them, and sends nothing. */
class EmptyRoom extends Room {
  override onCreate(): void {
    for (const type of Object.values(Message)) this.onMessageBytes(type, () => undefined);
  }
}

let frames: readonly Map<string, Position>[] = [];
const plainRooms = new Set<PlainRoom>();

/** The usual way: every position is synchronised. It plays a recording, so it has no game logic, HP or events. */
class PlainRoom extends EmptyRoom {
  override state = new Bodies();
  override patchRate = tickToMs(PATCH_TICKS);
  private frame = 0;

  override onCreate(): void {
    super.onCreate();
    plainRooms.add(this);
  }

  override onBeforePatch(): void {
    const { bodies } = this.state;
    const frame = frames[this.frame++ % frames.length] ?? new Map<string, Position>();
    for (const key of [...bodies.keys()]) if (!frame.has(key)) bodies.delete(key);
    for (const [key, { x, y, z }] of frame) {
      const body = bodies.get(key);
      if (body) body.assign({ x, y, z });
      else bodies.set(key, new Body({ x, y, z }));
    }
  }
}

/** The number of positions in all of the plain rooms together. */
export const countBodies = (): number => [...plainRooms].reduce((sum, { state }) => sum + state.bodies.size, 0);

export async function startBaseline(isPlain: boolean, scene: RoomScene): Promise<string> {
  const http = createServer();
  const server = new Server({
    transport: new WebSocketTransport({ server: http }),
    greet: false,
    gracefullyShutdown: false,
  });
  if (isPlain) frames = record(scene);
  server.define(BASELINE_ROOM, isPlain ? PlainRoom : EmptyRoom);
  await server.listen(0, "127.0.0.1");
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
}
