import { setTimeout as sleep } from "node:timers/promises";
import type { PlayStats } from "../../client/net/predicted-event-log.ts";
import { MAX_HEROES, type Mode } from "../../shared/protocol/names.ts";
import type { RunOptions } from "../../shared/protocol/party.ts";
import type { Figure } from "../section.ts";
import { DelayingProxy } from "./delaying-proxy.ts";
import { SLOW_LINK } from "./link.ts";
import { ServerProcess } from "./server-process.ts";
import { seatParties } from "./parties.ts";
import { SCENES, type SceneName } from "./scenes.ts";

/** With fewer hits than this, a share of 1% could not be told from none. */
const LEAST_HITS = 200;

export const DODGING_SCENES = [
  { name: "barrage", place: "in the barrage", rooms: 2 },
  { name: "skirmish", place: "among cover", rooms: SCENES.skirmish.rooms },
] as const;

interface DodgingScene {
  readonly name: SceneName;
  readonly place: string;
  readonly rooms: number;
  /** How often it is played, in turn. More rooms at once would stall the bots' process, and make their input late. */
  readonly rounds?: number;
  /** What is played, if not the scene's own mode. */
  readonly mode?: Mode;
  readonly optionsOf?: (room: number) => RunOptions;
}

/** Parties of `novice` bots, which are hit most, play a scene from 250 ms away. */
async function play({ name, rooms, mode = SCENES[name].mode, optionsOf }: DodgingScene): Promise<PlayStats[]> {
  const host = await ServerProcess.start("game", name);
  const proxy = await DelayingProxy.open(host.url, SLOW_LINK);
  const bots = (await seatParties(proxy.url, rooms, MAX_HEROES, mode, "novice", optionsOf)).flat();
  await sleep(SCENES.skirmish.seconds * 1000);
  for (const bot of bots) bot.stop();
  proxy.close();
  host.stop();
  return bots.map(({ session }) => session.stats);
}

export async function measureDodging(scene: DodgingScene): Promise<Figure[]> {
  const { place, rounds = 1 } = scene;
  const stats: PlayStats[] = [];
  for (let round = 0; round < rounds; round++) stats.push(...(await play(scene)));
  const sum = (key: Exclude<keyof PlayStats, "grades">): number => stats.reduce((total, own) => total + own[key], 0);
  const [taken, unseen] = [sum("shotsTaken"), sum("shotsUnseen")];
  return [
    { name: `Shots that hit a hero ${place}`, value: taken, unit: "hits", atLeast: LEAST_HITS },
    { name: "Of those, missed on the player's screen", value: (100 * unseen) / taken, unit: "%", atMost: 1 },
  ];
}

export const measure = async (): Promise<Figure[]> => (await Promise.all(DODGING_SCENES.map(measureDodging))).flat();
