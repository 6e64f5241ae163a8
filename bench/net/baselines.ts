import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { BotRun } from "../../server/balance/bot-run.ts";
import { tickToMs } from "../../shared/beat/time.ts";
import type { Position } from "../../shared/protocol/view.ts";
import { Message } from "../../shared/protocol/wire/messages.ts";
import { PATCH_TICKS } from "../../shared/protocol/wire/room-state.ts";
import { resolveRules } from "../../shared/rules/resolve.ts";
import { blankShot, isSpent, placeShot } from "../../shared/space/flight.ts";

export const BASELINE_ROOM = "baseline";

const Body = schema({ x: t.float32(), y: t.float32(), z: t.float32() }, "Body");
const Scene = schema({ bodies: t.map(Body) }, "Scene");

/** Where every actor and shot is at each patch of one run by four bots. */
function recordScene(): Map<string, Position>[] {
  const bot = { persona: "skilled", restriction: undefined } as const;
  const run = new BotRun({
    mode: "level1",
    rules: resolveRules("level1", "normal"),
    seed: 1,
    bot,
    party: 4,
    latencyMs: 0,
  });
  const { view } = run.simulation;
  const frames: Map<string, Position>[] = [];
  while (!view.outcome) {
    for (let tick = 0; tick < PATCH_TICKS; tick++) run.step();
    const frame = new Map([...view.heroes, ...view.enemies].map(({ id, x, y, z }) => [String(id), { x, y, z }]));
    for (const volley of view.volleys) {
      for (let index = 0; index < volley.count; index++) {
        const shot = blankShot();
        if (!isSpent(volley.spent, index) && placeShot(volley, index, view.tick, shot))
          frame.set(`${volley.id}.${index}`, shot);
      }
    }
    frames.push(frame);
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

/** The usual way: every position is synchronised. It plays a recording, so it has no game logic, HP or events. */
class PlainRoom extends EmptyRoom {
  override state = new Scene();
  override patchRate = tickToMs(PATCH_TICKS);
  private frame = 0;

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

export async function startBaseline(isPlain: boolean): Promise<string> {
  const http = createServer();
  const server = new Server({
    transport: new WebSocketTransport({ server: http }),
    greet: false,
    gracefullyShutdown: false,
  });
  if (isPlain) frames = recordScene();
  server.define(BASELINE_ROOM, isPlain ? PlainRoom : EmptyRoom);
  await server.listen(0, "127.0.0.1");
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
}
