import type { Figure } from "../section.ts";
import { compareRooms } from "./compare-rooms.ts";

export async function measure(): Promise<Figure[]> {
  const { game, empty, plain } = await compareRooms("level1");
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
