import { setTimeout as sleep } from "node:timers/promises";
import { Client, Room } from "colyseus.js";
import { MAX_HEROES } from "../../shared/protocol/names.ts";
import type { Figure } from "../section.ts";
import { BASELINE_ROOM } from "./baselines.ts";
import { DelayingProxy } from "./delaying-proxy.ts";
import { Host } from "./host.ts";
import { seatParties } from "./parties.ts";

const ROOMS = 12;
/** The engine is still compiling the simulation's hot code before this. */
const WARM_UP_SECONDS = 30;
const SECONDS = 60;

interface Subject {
  readonly host: Host;
  /** It adds no delay, and counts the bytes. */
  readonly proxy: DelayingProxy;
}

async function open(kind: "game" | "empty" | "plain"): Promise<Subject> {
  const host = await Host.start(kind);
  return { host, proxy: await DelayingProxy.open(host.url, { roundTripMs: 0, jitterMs: 0 }) };
}

async function joinBaseline({ proxy }: Subject): Promise<Room[]> {
  const client = new Client(proxy.url);
  const twins: Room[] = [];
  for (let room = 0; room < ROOMS; room++) {
    const first = await client.create(BASELINE_ROOM);
    twins.push(first);
    for (let seat = 1; seat < MAX_HEROES; seat++) twins.push(await client.joinById(first.roomId));
  }
  for (const twin of twins) twin.reconnection.enabled = false;
  return twins;
}

/** Copies each message that a game client sends to its twin in each baseline. Returns the way to stop. */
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

async function costOf({ host, proxy }: Subject): Promise<{ cpuMs: number; kB: number }> {
  const [cpuMs, bytes] = [await host.ask({ ask: "cpuMs" }), proxy.bytesDown];
  await sleep(SECONDS * 1000);
  const roomSeconds = ROOMS * SECONDS;
  return {
    cpuMs: ((await host.ask({ ask: "cpuMs" })) - cpuMs) / roomSeconds,
    kB: (proxy.bytesDown - bytes) / roomSeconds / MAX_HEROES / 1000,
  };
}

/** The game and both baselines run at once, each in its own process, and receive the very same messages. */
export async function measure(): Promise<Figure[]> {
  const subjects = await Promise.all([open("game"), open("empty"), open("plain")]);
  const stopCopying = copyMessages([await joinBaseline(subjects[1]), await joinBaseline(subjects[2])]);
  const bots = (await seatParties(subjects[0].proxy.url, ROOMS, MAX_HEROES)).flat();
  await sleep(WARM_UP_SECONDS * 1000);
  const [game, empty, plain] = await Promise.all([costOf(subjects[0]), costOf(subjects[1]), costOf(subjects[2])]);

  for (const bot of bots) bot.stop();
  stopCopying();
  for (const { host, proxy } of subjects) {
    proxy.close();
    host.stop();
  }
  return [
    { name: "Server CPU, empty room (the floor)", value: empty.cpuMs, unit: "ms/s" },
    { name: "Server CPU, plain room (the usual way)", value: plain.cpuMs, unit: "ms/s" },
    { name: "Server CPU, four-hero Level 1 room", value: game.cpuMs, unit: "ms/s" },
    { name: "Server CPU, to the floor", value: game.cpuMs / empty.cpuMs, unit: "×", atMost: 1.5 },
    { name: "Server CPU, to the plain room", value: game.cpuMs / plain.cpuMs, unit: "×" },
    { name: "Down per client, plain room (positions only)", value: plain.kB, unit: "kB/s" },
    { name: "Down per client, four-hero Level 1 room", value: game.kB, unit: "kB/s", atMost: 3 },
  ];
}
