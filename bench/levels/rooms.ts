import { setTimeout as sleep } from "node:timers/promises";
import { MAX_HEROES, type Mode } from "../../shared/protocol/names.ts";
import { costOf, openServer } from "../net/compare-rooms.ts";
import { seatParties, spreadOverStages } from "../net/parties.ts";
import type { Figure } from "../section.ts";
import { FIRST_LEVEL, LATER_LEVELS, MOST_RATIO } from "./ratio.ts";

const SCENE = { rooms: 8, warmUpSeconds: 45, seconds: 45 };

/** A server of its own, with rooms of four `skilled` bots that start at stages spread over the level. */
async function costIn(mode: Mode): Promise<{ cpuMs: number; kB: number; away: number }> {
  const { rooms, warmUpSeconds } = SCENE;
  const server = await openServer("game", "level1");
  const starts = spreadOverStages(mode, rooms);
  const parties = await seatParties(server.proxy.url, rooms, MAX_HEROES, mode, "skilled", starts);
  await sleep(warmUpSeconds * 1000);
  // The server runs a bot for a client that falls silent, and that would count as the room's cost.
  const away: number[] = [];
  const seats = (): boolean[] => parties.flatMap(([bot]) => bot?.session.party.seats.map((seat) => seat.away) ?? []);
  const census = setInterval(() => away.push(...seats().map(Number)), 1000);
  const cost = await costOf(server, SCENE);
  clearInterval(census);
  for (const bot of parties.flat()) bot.stop();
  server.proxy.close();
  server.host.stop();
  return { ...cost, away: (100 * away.reduce((sum, each) => sum + each, 0)) / away.length };
}

/** Each level is measured at the same time as the first, so that both meet the same load on the machine. */
export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const mode of LATER_LEVELS) {
    const [own, first] = await Promise.all([costIn(mode), costIn(FIRST_LEVEL)]);
    figures.push(
      { name: `${mode}: server CPU, four-hero room`, value: own.cpuMs, unit: "ms/s" },
      { name: `${mode}: the same for ${FIRST_LEVEL}, beside it`, value: first.cpuMs, unit: "ms/s" },
      { name: `${mode}: server CPU, to ${FIRST_LEVEL}`, value: own.cpuMs / first.cpuMs, unit: "×", atMost: MOST_RATIO },
      { name: `${mode}: down per client`, value: own.kB, unit: "kB/s" },
      {
        name: `${mode}: seats that fell silent, in either`,
        value: Math.max(own.away, first.away),
        unit: "%",
        atMost: 1,
      },
    );
  }
  return figures;
}
