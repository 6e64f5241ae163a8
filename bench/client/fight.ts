import { CYCLES } from "../../server/sim/bosses/warden-cycles.ts";
import { MAX_HEROES } from "../../shared/protocol/names.ts";
import { Player } from "../../tests/browser/support/player.ts";
import type { Visit } from "../../tests/browser/support/rig.ts";
import { arrive, button, follow, untilScreen, type Run } from "../../tests/browser/support/run.ts";
import { shotsOf } from "../net/scenes.ts";
import type { Figure } from "../section.ts";
import type { Fight } from "./scenes.ts";
import type { Site } from "./site.ts";
import { fitStopwatch, takeFrames, watchScriptCpu } from "./stopwatch.ts";

const DESKTOP: Visit = { viewport: { width: 1280, height: 720 }, prepare: fitStopwatch };

const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

async function hostWithBots(site: Site, { mode }: Fight): Promise<Run> {
  const visitor = await arrive(site, { ...DESKTOP, settings: { quality: "auto", mode } });
  const { page } = visitor;
  await button(page, "Co-op").click();
  await button(page, "Open a room").click();
  for (let taken = 1; taken < MAX_HEROES; taken++) {
    await button(page, "Add a bot").click();
    await page.locator(".seat:not(.free)").nth(taken).waitFor();
  }
  await button(page, "Ready").click();
  await untilScreen(page, "run");
  return follow(visitor);
}

/** The page hosts a room with three bots, and its own hero is played through the keyboard by a fourth. */
async function play(site: Site, fight: Fight): Promise<Figure[]> {
  const run = await hostWithBots(site, fight);
  const { page, spectator } = run;
  const player = new Player(run);
  const playFor = (seconds: number): Promise<void> => {
    const endMs = performance.now() + seconds * 1000;
    return player.playUntil("the end of the measurement", () => performance.now() > endMs, seconds * 2000);
  };
  await playFor(fight.warmUpSeconds);
  const scriptCpuMs = await watchScriptCpu(page);
  await takeFrames(page);
  const enemies: number[] = [];
  const shots: number[] = [];
  const census = setInterval(() => {
    enemies.push(spectator.frame.view.enemies.length);
    const { volleys, tick } = spectator.frame.view;
    shots.push(shotsOf({ tick, volleys: fight.cycle ? volleys.filter(({ harm }) => harm) : volleys }).size);
  }, 200);
  await playFor(fight.seconds).finally(() => clearInterval(census));
  const [frames, cpuMs] = await Promise.all([takeFrames(page), scriptCpuMs()]);
  const { heroes, outcome } = spectator.frame.view;
  if (heroes.length !== MAX_HEROES || outcome) throw new Error(`${fight.name} did not last the measurement`);

  const scriptMs = frames.map((frame) => frame.scriptMs).sort((a, b) => a - b);
  const quantile = (share: number): number => scriptMs[Math.floor(scriptMs.length * share)] ?? NaN;
  const seconds = ((frames.at(-1)?.startMs ?? NaN) - (frames[0]?.startMs ?? NaN)) / 1000;
  const canvasWidth = Number(await page.locator("#stage canvas").getAttribute("width"));
  await page.context().close();
  const figures: Figure[] = [
    { name: "enemies, mean", value: meanOf(enemies), unit: "", atLeast: fight.holds?.enemies },
    { name: "shots in the air, mean", value: meanOf(shots), unit: "", atLeast: fight.holds?.shots },
    { name: "script time per frame, median", value: quantile(0.5), unit: "ms" },
    { name: "script time per frame, p95", value: quantile(0.95), unit: "ms", atMost: fight.scriptMs },
    { name: "script CPU time per frame, mean", value: cpuMs / frames.length, unit: "ms" },
    { name: "frame rate at 1280 × 720 in software", value: (frames.length - 1) / seconds, unit: "fps", atLeast: 30 },
    { name: "canvas width that automatic quality ended on", value: canvasWidth, unit: "px" },
  ];
  return figures.map((figure) => ({ ...figure, name: `${fight.name}: ${figure.name}` }));
}

/** The server runs in this process, so the Warden's own cycles are put back for whatever is measured next. */
export function measureFight(site: Site, fight: Fight): Promise<Figure[]> {
  const cycles = [...CYCLES];
  if (fight.cycle) Object.assign(CYCLES, [fight.cycle]);
  return play(site, fight).finally(() => Object.assign(CYCLES, cycles));
}
