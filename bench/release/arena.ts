import { setTimeout as sleep } from "node:timers/promises";
import { ARENA } from "../net/arena.ts";
import { holding } from "../net/full-scene.ts";
import { SCENES, shotsOf } from "../net/scenes.ts";
import type { ServerProcess } from "../net/server-process.ts";
import type { Figure } from "../section.ts";
import { loadRelease, THIS_BUILD, type Build } from "./builds.ts";
import { costFigures, costOf, type RoomCost } from "./room-cost.ts";

const SAMPLES = 8;
/** It is not a whole number of beats, so that the samples fall all over the bar. */
const SAMPLE_MS = 310;

/** Spectators count what is in play. They join only after the measurement, since they would add to the rooms' cost. */
async function censusOf(build: Build, url: string, codes: readonly string[]): Promise<Figure[]> {
  const spectators = await Promise.all(codes.map((code) => build.connect(url, { way: "watch", code })));
  let [enemies, shots] = [0, 0];
  for (let sample = 0; sample < SAMPLES; sample++) {
    await sleep(SAMPLE_MS);
    for (const world of spectators.flatMap(({ state }) => state.world ?? [])) {
      enemies += world.enemies.length;
      shots += shotsOf(world).size;
    }
  }
  for (const spectator of spectators) spectator.leave();
  const count = SAMPLES * SCENES.horde.rooms;
  return [
    { name: `Enemies, mean, ${build.name}`, value: enemies / count, unit: "", ...holding(ARENA.enemies) },
    { name: `Shots in the air, mean, ${build.name}`, value: shots / count, unit: "", ...holding(ARENA.shots) },
  ];
}

async function measureIn(build: Build, host: ServerProcess): Promise<RoomCost & { census: Figure[] }> {
  const census: Figure[] = [];
  const server = { url: host.url, cpuMs: () => host.ask({ ask: "cpuMs" }) };
  const count = async (codes: readonly string[]): Promise<void> =>
    void census.push(...(await censusOf(build, host.url, codes)));
  const cost = await costOf(build.root, server, SCENES.horde, count).finally(() => host.stop());
  return { ...cost, census };
}

/** Each build's own benchmark server plays the arena of the `arena` section, with storage, at the same time. */
export async function measure(): Promise<Figure[]> {
  const released = await loadRelease();
  const hosts = await Promise.all([THIS_BUILD.startScene("game", "horde"), released.startScene("game", "horde")]);
  const [now, release] = await Promise.all([measureIn(THIS_BUILD, hosts[0]), measureIn(released, hosts[1])]);
  return [
    ...release.census,
    ...now.census,
    ...costFigures("full arena", now, release),
    { name: "Down per client", value: now.kB, unit: "kB/s" },
  ];
}
