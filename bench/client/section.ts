import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { launchChromium } from "../../tests/browser/support/launch.ts";
import { openTitle, button, spectate } from "../../tests/browser/support/run.ts";
import { FIRST_VISIT_KB, watchTransfer } from "../../tests/browser/support/transfer.ts";
import type { Figure } from "../section.ts";
import type { DisplaySettings, FightResult } from "./fight.ts";
import { installClientBench, RELEASE, ROOT, releaseRoot } from "./release.ts";
import { FIGHTS, FULL, type FightScene } from "./scenes.ts";
import { withSite, type BenchSite } from "./site.ts";

/** Everything fetched from a cold start until the hero can move in a solo run. */
async function measureTransfer(site: BenchSite): Promise<Figure[]> {
  const transfer = watchTransfer();
  const visitor = await openTitle(site, { prepare: transfer.attach });
  await button(visitor.page, "Play").click();
  await spectate(visitor);
  const kB = await transfer.kB();
  const foreign = transfer.urls().filter((url) => new URL(url).origin !== new URL(site.url).origin);
  await visitor.page.context().close();
  return [
    { name: "Transfer before the game is playable, in English", value: kB, unit: "kB", atMost: FIRST_VISIT_KB },
    { name: "Requests to other servers", value: foreign.length, unit: "requests", atMost: 0 },
  ];
}

const PLAYABLE_FPS = 30;

/** Each build is played against its own server, in a process of its own. */
async function measureBuild(root: string, fight: FightScene, screen: DisplaySettings): Promise<FightResult> {
  const words = ["--import", "tsx", "bench/client/host-process.ts", JSON.stringify({ fight, screen })];
  const { stdout } = await promisify(execFile)(process.execPath, words, { cwd: root });
  return JSON.parse(stdout.trim().split("\n").at(-1) ?? "") as FightResult;
}

async function measureFight(releaseRoot: string, fight: FightScene): Promise<Figure[]> {
  const fixed: DisplaySettings = { ...fight.size, quality: "high" };
  const before = await measureBuild(releaseRoot, fight, fixed);
  const now = await measureBuild(ROOT, fight, fixed);
  const auto = await measureBuild(ROOT, fight, { ...FULL, quality: "auto" });
  if (before.canvasWidth !== fixed.width || now.canvasWidth !== fixed.width)
    throw new Error(`${fight.name} was not drawn ${fixed.width} px wide`);
  const least = (count: "enemies" | "shots"): number => Math.min(before[count], now[count], auto[count]);
  const size = `${fixed.width} × ${fixed.height}`;
  const figures: Figure[] = [
    {
      name: "enemies, least mean of the takes",
      value: least("enemies"),
      unit: "",
      atLeast: fight.minimumLoad?.enemies,
    },
    { name: "shots in the air, the same", value: least("shots"), unit: "", atLeast: fight.minimumLoad?.shots },
    { name: `frame rate at ${size}`, value: now.fps, unit: "fps", atLeast: PLAYABLE_FPS },
    { name: `the same for ${RELEASE}`, value: before.fps, unit: "fps" },
    { name: `frame rate against ${RELEASE}'s`, value: now.fps / before.fps, unit: "×" },
    { name: "frame rate on automatic quality", value: auto.fps, unit: "fps", atLeast: PLAYABLE_FPS },
    { name: "canvas width that automatic quality ended on", value: auto.canvasWidth, unit: "px" },
    { name: "script time per frame, median", value: auto.scriptMs.median, unit: "ms" },
    { name: "script time per frame, p95", value: auto.scriptMs.p95, unit: "ms", atMost: fight.scriptMs },
    { name: "script CPU time per frame, mean", value: auto.scriptMs.cpu, unit: "ms" },
  ];
  return figures.map((figure) => ({ ...figure, name: `${fight.name}: ${figure.name}` }));
}

/** The built game in Chromium, in software, against the real server on loopback. */
export async function measure(): Promise<Figure[]> {
  const browser = await launchChromium();
  const figures = await withSite(browser, {}, measureTransfer).finally(() => browser.close());
  const root = releaseRoot();
  installClientBench(root);
  for (const fight of FIGHTS) figures.push(...(await measureFight(root, fight)));
  return figures;
}
