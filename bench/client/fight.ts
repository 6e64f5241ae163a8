import type { Quality } from "../../client/render/options.ts";
import type { BrowserRun } from "../../tests/browser/support/run.ts";
import {
  BotPlayer,
  button,
  isEnemyVolley,
  MAX_HEROES,
  openTitle,
  shotsOf,
  spectate,
  untilScreen,
} from "./build-api.ts";
import type { FightScene } from "./scenes.ts";
import type { BenchSite } from "./site.ts";
import { installFrameTimer, drainTimedFrames, watchScriptCpu } from "./frame-timer.ts";

/** The window's size, in pixels, and the quality that is chosen in the settings. */
export interface DisplaySettings {
  readonly width: number;
  readonly height: number;
  readonly quality: Quality;
}

/** What one fight measured. Counts and CPU time are means. */
export interface FightResult {
  readonly fps: number;
  /** The width of the world's canvas at the end, in pixels. */
  readonly canvasWidth: number;
  readonly enemies: number;
  readonly shots: number;
  readonly scriptMs: { readonly median: number; readonly p95: number; readonly cpu: number };
}

const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

async function hostWithBots(
  site: BenchSite,
  { mode }: FightScene,
  { quality, ...viewport }: DisplaySettings,
): Promise<BrowserRun> {
  const visitor = await openTitle(site, { viewport, prepare: installFrameTimer, settings: { quality, mode } });
  const { page } = visitor;
  await button(page, "Co-op").click();
  await button(page, "Open a room").click();
  for (let taken = 1; taken < MAX_HEROES; taken++) {
    await button(page, "Add a bot").click();
    await page.locator(".seat:not(.free)").nth(taken).waitFor();
  }
  await button(page, "Ready").click();
  await untilScreen(page, "run");
  return spectate(visitor);
}

/** The page hosts a room with three bots, and its own hero is played through the keyboard by a fourth. */
export async function playFight(site: BenchSite, fight: FightScene, screen: DisplaySettings): Promise<FightResult> {
  const run = await hostWithBots(site, fight, screen);
  const { page, spectator } = run;
  const player = new BotPlayer(run);
  const playFor = (seconds: number): Promise<void> => {
    const endMs = performance.now() + seconds * 1000;
    return player.playUntil("the end of the measurement", () => performance.now() > endMs, seconds * 2000);
  };
  await playFor(fight.warmUpSeconds);
  const scriptCpuMs = await watchScriptCpu(page);
  await drainTimedFrames(page);
  const enemies: number[] = [];
  const shots: number[] = [];
  const countTimer = setInterval(() => {
    enemies.push(spectator.frame.view.enemies.length);
    const { volleys, tick } = spectator.frame.view;
    shots.push(shotsOf({ tick, volleys: fight.cycle ? volleys.filter(isEnemyVolley) : volleys }).size);
  }, 200);
  await playFor(fight.seconds).finally(() => clearInterval(countTimer));
  const [frames, cpuMs] = await Promise.all([drainTimedFrames(page), scriptCpuMs()]);
  const { heroes, outcome } = spectator.frame.view;
  if (heroes.length !== MAX_HEROES || outcome) throw new Error(`${fight.name} did not last the measurement`);

  const scriptMs = frames.map((frame) => frame.scriptMs).sort((a, b) => a - b);
  const quantile = (share: number): number => scriptMs[Math.floor(scriptMs.length * share)] ?? NaN;
  const seconds = ((frames.at(-1)?.startMs ?? NaN) - (frames[0]?.startMs ?? NaN)) / 1000;
  const canvasWidth = Number(await page.locator("#stage canvas").getAttribute("width"));
  await page.context().close();
  return {
    fps: (frames.length - 1) / seconds,
    canvasWidth,
    enemies: meanOf(enemies),
    shots: meanOf(shots),
    scriptMs: { median: quantile(0.5), p95: quantile(0.95), cpu: cpuMs / frames.length },
  };
}
