import { setTimeout as sleep } from "node:timers/promises";
import { Client, Room } from "colyseus.js";
import type { RemoteBot } from "../../server/cli/remote-bot.ts";
import { isStanding } from "../../shared/hero/status.ts";
import { MAX_HEROES } from "../../shared/protocol/names.ts";
import { BASELINE_ROOM } from "./baselines.ts";
import { DelayingProxy } from "./delaying-proxy.ts";
import { ServerProcess, type ServerKind } from "./server-process.ts";
import { seatParties } from "./parties.ts";
import { SCENES, shotsOf, type RoomScene, type SceneName } from "./scenes.ts";

interface MeasuredServer {
  readonly host: ServerProcess;
  /** This proxy adds no delay, and counts the bytes. */
  readonly proxy: DelayingProxy;
}

export async function openServer(kind: ServerKind, scene: SceneName): Promise<MeasuredServer> {
  const host = await ServerProcess.start(kind, scene);
  return { host, proxy: await DelayingProxy.open(host.url, { roundTripMs: 0, jitterMs: 0 }) };
}

async function joinBaseline({ proxy }: MeasuredServer, rooms: number): Promise<Room[]> {
  const client = new Client(proxy.url);
  const twins: Room[] = [];
  for (let room = 0; room < rooms; room++) {
    const first = await client.create(BASELINE_ROOM);
    twins.push(first);
    for (let seat = 1; seat < MAX_HEROES; seat++) twins.push(await client.joinById(first.roomId));
  }
  for (const twin of twins) {
    twin.reconnection.enabled = false;
    // Decoding these patches would only take CPU time from the servers.
    twin.connection.events.onmessage = () => undefined;
  }
  return twins;
}

/** Copies each message that a game client sends to its twin in each baseline. Returns a function that stops copying. */
function copyMessages(baselines: readonly Room[][]): () => void {
  const { sendBytes } = Room.prototype as { sendBytes: (this: Room, type: string | number, bytes: Uint8Array) => void };
  const places = new Map<Room, number>();
  Room.prototype.sendBytes = function (this: Room, type, bytes) {
    const place = places.get(this) ?? places.size;
    places.set(this, place);
    for (const room of [this, ...baselines.map((twins) => twins[place])]) if (room) sendBytes.call(room, type, bytes);
  };
  return () => (Room.prototype.sendBytes = sendBytes);
}

interface Cost {
  /** Per room and second. */
  readonly cpuMs: number;
  /** Per client and second. */
  readonly kB: number;
}

export async function costOf(
  { host, proxy }: MeasuredServer,
  { rooms, seconds }: Pick<RoomScene, "rooms" | "seconds">,
): Promise<Cost> {
  const [cpuMs, bytes] = [await host.ask({ ask: "cpuMs" }), proxy.bytesDown];
  await sleep(seconds * 1000);
  const roomSeconds = rooms * seconds;
  return {
    cpuMs: ((await host.ask({ ask: "cpuMs" })) - cpuMs) / roomSeconds,
    kB: (proxy.bytesDown - bytes) / roomSeconds / MAX_HEROES / 1000,
  };
}

/** Means for one room, sampled about once a second: what the game's clients hold, and the plain room's positions. */
type Census = Record<"heroes" | "enemies" | "shots" | "enemyShots" | "plainBodies", number>;

async function censusOf(
  parties: readonly RemoteBot[][],
  plain: ServerProcess,
  { rooms, seconds }: RoomScene,
): Promise<Census> {
  const census = { heroes: 0, enemies: 0, shots: 0, enemyShots: 0, plainBodies: 0 };
  const samples = seconds - 1;
  for (let sample = 0; sample < samples; sample++) {
    // The interval is not a whole number of beats, so that the samples fall all over the bar.
    await sleep(930);
    census.plainBodies += await plain.ask({ ask: "bodies" });
    for (const { party, world } of parties.flatMap(([bot]) => bot?.session.state ?? [])) {
      if (!world) continue;
      // The server runs a bot for a client that falls silent, and that would count as the room's cost.
      census.heroes += world.heroes.filter(isStanding).length - party.seats.filter(({ away }) => away).length;
      census.enemies += world.enemies.length;
      census.shots += shotsOf(world).size;
      census.enemyShots += shotsOf({ ...world, volleys: world.volleys.filter(({ damageSpec }) => damageSpec) }).size;
    }
  }
  return Object.fromEntries(Object.entries(census).map(([name, sum]) => [name, sum / samples / rooms])) as Census;
}

/** The game and both baselines run at once, each in its own process, and receive the very same messages. */
export async function compareRooms(name: SceneName): Promise<Record<ServerKind, Cost> & { readonly census: Census }> {
  const scene = SCENES[name];
  const servers = await Promise.all([openServer("game", name), openServer("empty", name), openServer("plain", name)]);
  const stopCopying = copyMessages([
    await joinBaseline(servers[1], scene.rooms),
    await joinBaseline(servers[2], scene.rooms),
  ]);
  const parties = await seatParties(servers[0].proxy.url, scene.rooms, MAX_HEROES, scene.mode);
  await sleep(scene.warmUpSeconds * 1000);
  const [game, empty, plain, census] = await Promise.all([
    costOf(servers[0], scene),
    costOf(servers[1], scene),
    costOf(servers[2], scene),
    censusOf(parties, servers[2].host, scene),
  ]);

  for (const bot of parties.flat()) bot.stop();
  stopCopying();
  for (const { host, proxy } of servers) {
    proxy.close();
    host.stop();
  }
  return { game, empty, plain, census };
}
