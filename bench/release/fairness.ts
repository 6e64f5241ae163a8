import { setTimeout as sleep } from "node:timers/promises";
import { totalsOf, type RemoteBot } from "../../server/cli/remote-bot.ts";
import { MAX_HEROES } from "../../shared/protocol/names.ts";
import { DelayingProxy } from "../net/delaying-proxy.ts";
import { DODGING_SCENES } from "../net/dodging.ts";
import { damageRate, FAST_LINK, perfectShare, presses, RECOVERY_MS, SLOW_LINK, STALL_MS } from "../net/link.ts";
import { SCENES } from "../net/scenes.ts";
import { clockBaseMs, quantile, type ServerProcess } from "../net/server-process.ts";
import type { Figure } from "../section.ts";
import { AllyDelay } from "./ally-delay.ts";
import { loadRelease, THIS_BUILD, type Build } from "./builds.ts";
import { noWorse, type Sampled } from "./no-worse.ts";

/** Parties of two on each link. */
const PARTIES = 10;
const SECONDS = 90;
const DODGING_SECONDS = 60;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function percent(bots: readonly RemoteBot[], part: string, whole: (stats: Record<string, number>) => number): number {
  const all = bots.map(({ session }) => session.stats as unknown as Record<string, number>);
  return (100 * mean(all.map((stats) => stats[part] ?? NaN))) / Math.max(1, mean(all.map(whole)));
}

function playFigures(link: string, parties: readonly RemoteBot[][], delays: readonly AllyDelay[]): Sampled[] {
  const totals = parties.map(totalsOf);
  // The release has another name for the hits that were predicted.
  const withdrawn = (bots: RemoteBot[]): number =>
    percent(bots, "hitsWithdrawn", (stats) => stats.hitsPredicted ?? stats.hitsForeseen ?? NaN);
  const allyMs = delays.map(({ samplesMs }) => samplesMs);
  return [
    { name: `Press to ally at ${link}, mean`, unit: "ms", samples: allyMs.map(mean) },
    { name: `Press to ally at ${link}, p95`, unit: "ms", samples: allyMs.map((times) => quantile(times, 0.95)) },
    { name: `Not Perfect at ${link}`, unit: "%", samples: totals.map((each) => 100 - perfectShare(each)) },
    {
      name: `Overturned at ${link}`,
      unit: "%",
      samples: totals.map((each) => (100 * each.overturned) / presses(each)),
    },
    { name: `Hits not confirmed at ${link}`, unit: "%", samples: parties.map(withdrawn) },
    { name: `Damage taken at ${link}`, unit: "HP/s", samples: totals.map(damageRate) },
  ];
}

/** The figures of the `link` section, for each party. */
async function linkFigures(build: Build, host: ServerProcess): Promise<Sampled[]> {
  const [fast, slow] = [await DelayingProxy.open(host.url, FAST_LINK), await DelayingProxy.open(host.url, SLOW_LINK)];
  const [near, far] = await Promise.all([
    build.seatParties(fast.url, PARTIES, 2),
    build.seatParties(slow.url, PARTIES, 2),
  ]);
  const delays = [...near, ...far].map((party) => new AllyDelay(party));
  const trueOffsetMs = clockBaseMs() - (await host.ask({ ask: "clockBaseMs" }));
  async function clockErrors(name: string, seconds: number): Promise<Sampled> {
    const clocks = far.flat().map(({ session }) => ({ clock: session.clock, errors: new Array<number>() }));
    for (let second = 0; second < seconds; second++) {
      await sleep(1000);
      for (const { clock, errors } of clocks) errors.push(Math.abs(clock.offsetMs - trueOffsetMs));
    }
    return { name, unit: "ms", samples: clocks.map(({ errors }) => quantile(errors, 0.95)) };
  }

  const clockError = await clockErrors("Clock error at 250 ms, p95", SECONDS);
  for (const delay of delays) delay.stop();
  const figures = [
    ...playFigures("0 ms", near, delays.slice(0, PARTIES)),
    ...playFigures("250 ms", far, delays.slice(PARTIES)),
    clockError,
  ];
  slow.stall(STALL_MS);
  await sleep(STALL_MS + RECOVERY_MS - 1000);
  figures.push(await clockErrors("Clock error after a stall of the link", 1));
  await host.ask({ ask: "stall", ms: STALL_MS });
  await sleep(RECOVERY_MS - 1000);
  figures.push(await clockErrors("Clock error after a stall of the server", 1));

  for (const bot of [...near, ...far].flat()) bot.stop();
  fast.close();
  slow.close();
  host.stop();
  return figures;
}

/** The figure of the `dodging` section in one of its scenes, for each bot. */
async function dodgingFigures(build: Build, scene: (typeof DODGING_SCENES)[number]): Promise<Sampled[]> {
  const host = await build.startScene("game", scene.name);
  const proxy = await DelayingProxy.open(host.url, SLOW_LINK);
  const bots = (await build.seatParties(proxy.url, scene.rooms, MAX_HEROES, SCENES[scene.name].mode, "novice")).flat();
  await sleep(DODGING_SECONDS * 1000);
  for (const bot of bots) bot.stop();
  proxy.close();
  host.stop();
  const samples = bots.map((bot) => percent([bot], "shotsUnseen", ({ shotsTaken = NaN }) => shotsTaken));
  return [{ name: `Hits that missed on screen ${scene.place}`, unit: "%", samples }];
}

/** Both builds' bots play at the same time from this process, so that its own delays fall on both alike. */
export async function measure(): Promise<Figure[]> {
  const released = await loadRelease();
  const hosts = await Promise.all([THIS_BUILD.startScene("game"), released.startScene("game")]);
  const figures = noWorse(await Promise.all([linkFigures(THIS_BUILD, hosts[0]), linkFigures(released, hosts[1])]));
  for (const scene of DODGING_SCENES)
    figures.push(...noWorse(await Promise.all([dodgingFigures(THIS_BUILD, scene), dodgingFigures(released, scene)])));
  return figures;
}
