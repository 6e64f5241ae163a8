import type { Page, Request } from "playwright-core";
import { MAX_HEROES } from "../../shared/protocol/names.ts";
import { launchChromium, serveGame, visit, type Visit } from "../../tests/browser/support/rig.ts";
import { Player } from "../../tests/browser/support/player.ts";
import { arrive, button, follow, untilScreen } from "../../tests/browser/support/run.ts";
import type { Figure } from "../section.ts";
import { fitStopwatch, takeFrames, watchScriptCpu } from "./stopwatch.ts";

interface Site {
  readonly url: string;
  open(options: Visit): Promise<Page>;
}

const DESKTOP: Visit = { viewport: { width: 1280, height: 720 }, settings: { quality: "auto" } };
/** The party is still walking up to the first minion before this, and automatic quality is finding its step. */
const APPROACH_MS = 6000;
const FIGHT_MS = 30_000;

/** Everything fetched from a cold start until the hero can move in a solo run. */
async function measureTransfer(site: Site): Promise<Figure[]> {
  const requests: Request[] = [];
  const prepare = (page: Page): Promise<unknown> =>
    Promise.resolve(page.on("request", (request) => requests.push(request)));
  const visitor = await arrive(site, { prepare });
  await button(visitor.page, "Play").click();
  await follow(visitor);
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
  const foreign = requests.filter((request) => new URL(request.url()).origin !== new URL(site.url).origin);
  await visitor.page.context().close();
  return [
    { name: "Transfer before the game is playable, in English", value: bytes / 1000, unit: "kB", atMost: 600 },
    { name: "Requests to other servers", value: foreign.length, unit: "requests", atMost: 0 },
  ];
}

/** The page hosts a room with three bots, and its own hero is played through the keyboard by a fourth. */
async function measureFight(site: Site): Promise<Figure[]> {
  const visitor = await arrive(site, { ...DESKTOP, prepare: fitStopwatch });
  const { page } = visitor;
  await button(page, "Co-op").click();
  await button(page, "Open a room").click();
  for (let taken = 1; taken < MAX_HEROES; taken++) {
    await button(page, "Add a bot").click();
    await page.locator(".seat:not(.free)").nth(taken).waitFor();
  }
  await button(page, "Ready").click();
  await untilScreen(page, "run");
  const run = await follow(visitor);
  const player = new Player(run);
  const playFor = (ms: number): Promise<void> => {
    const endMs = performance.now() + ms;
    return player.playUntil("the end of the measurement", () => performance.now() > endMs, ms * 2);
  };
  await playFor(APPROACH_MS);
  const scriptCpuMs = await watchScriptCpu(page);
  await takeFrames(page);
  await playFor(FIGHT_MS);
  const [frames, cpuMs] = await Promise.all([takeFrames(page), scriptCpuMs()]);
  const { heroes, outcome } = run.spectator.frame.view;
  if (heroes.length !== MAX_HEROES || outcome) throw new Error("The four-hero fight did not last the measurement");

  const scriptMs = frames.map((frame) => frame.scriptMs).sort((a, b) => a - b);
  const quantile = (share: number): number => scriptMs[Math.floor(scriptMs.length * share)] ?? NaN;
  const seconds = ((frames.at(-1)?.startMs ?? NaN) - (frames[0]?.startMs ?? NaN)) / 1000;
  const canvasWidth = Number(await page.locator("#stage canvas").getAttribute("width"));
  await page.context().close();
  return [
    { name: "Script time per frame in a four-hero fight, median", value: quantile(0.5), unit: "ms" },
    { name: "Script time per frame in a four-hero fight, p95", value: quantile(0.95), unit: "ms", atMost: 4 },
    { name: "Script CPU time per frame in a four-hero fight, mean", value: cpuMs / frames.length, unit: "ms" },
    {
      name: "Frame rate at 1280 × 720 in software rendering",
      value: (frames.length - 1) / seconds,
      unit: "fps",
      atLeast: 30,
    },
    { name: "Canvas width that automatic quality ended on", value: canvasWidth, unit: "px" },
  ];
}

/** The built game in Chromium, against the real server on loopback. */
export async function measure(): Promise<Figure[]> {
  const [server, browser] = await Promise.all([serveGame(), launchChromium()]);
  const errors: string[] = [];
  const site: Site = { url: server.url, open: (options) => visit(browser, server.url, options, errors) };
  try {
    const figures = [...(await measureTransfer(site)), ...(await measureFight(site))];
    if (errors.length > 0) throw new Error(`The page failed while it was measured: ${errors[0]}`);
    return figures;
  } finally {
    await browser.close();
    await server.close();
  }
}
