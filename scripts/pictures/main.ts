/** `npm run pictures [set…]`: takes the pictures in docs/pictures again, while a bot plays the real client. */
import { mkdir, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Page } from "playwright-core";
import type { Tuning } from "../../server/tuning/tuning.ts";
import { touchScreenOf } from "../../tests/browser/support/input-devices.ts";
import { launchChromium, PHONE, serveGame, visit, type Visit } from "../../tests/browser/support/launch.ts";
import { openTitle, button, spectate, type BrowserRun, type Visitor } from "../../tests/browser/support/run.ts";
import { captureBestScreenshots } from "./capture.ts";
import { screenshotReport } from "./report.ts";
import { paintFrameAt, installPaintGate, screenshot } from "./paint-gate.ts";
import { screenshotUpgradeStep, SHORT_SURVIVAL } from "./upgrade-step.ts";
import { boss, flip, horde, minionsIn, warden, type SceneScorer } from "./scorers.ts";

const FOLDER = resolve(import.meta.dirname, "../../docs/pictures");
const DESKTOP: Visit = { viewport: { width: 1280, height: 720 } };
const SETTINGS: Visit["settings"] = { quality: "high", hints: false, upgradesExplained: true, difficulty: "normal" };

/** The run starts at the Warden, with a hero who will outlast it and a Warden that lasts into its third cycle. */
const WARDEN_ONLY: Tuning = {
  modes: { expedition: { expedition: { firstStep: 12 }, enemies: { warden: { hp: 18_000, attack: 3 } } } },
};

const PICTURE_SETS: Record<string, () => Promise<void>> = {
  async party() {
    const visitor = await openGame(DESKTOP);
    for (const name of ["Co-op", "Open a room"]) await visitor.page.getByRole("button", { name }).click();
    await button(visitor.page, "Add a bot").first().click();
    await button(visitor.page, "Ready").click();
    await playAndSave(await spectate(visitor), { play: flip });
  },
  async solo() {
    const visitor = await openGame(DESKTOP);
    await button(visitor.page, "Play").click();
    await playAndSave(await spectate(visitor), { past: minionsIn("past"), future: minionsIn("future"), boss });
  },
  async phone() {
    const visitor = await openGame({ ...PHONE, viewport: { width: 844, height: 390 }, deviceScaleFactor: 1.5 });
    await button(visitor.page, "Play").tap();
    await playAndSave(await spectate({ ...visitor, input: await touchScreenOf(visitor.page) }), {
      phone: minionsIn("future"),
    });
  },
  async survival() {
    const visitor = await openGame(DESKTOP);
    for (const name of ["Survival", "Play"]) await button(visitor.page, name).click();
    const run = await spectate(visitor);
    await save("upgrade", await screenshotUpgradeStep(run));
    await playAndSave(run, { survival: horde });
  },
  async expedition() {
    const visitor = await openGame(DESKTOP);
    for (const name of ["Expedition", "Play"]) await button(visitor.page, name).click();
    await playAndSave(await spectate(visitor), { warden });
  },
  report: async () =>
    save("report", await screenshotReport(browser, "--bot novice,average,skilled --vs softer-bolts.yaml", 1600)),
  "survival-report": async () =>
    save("survival-report", await screenshotReport(browser, "--mode survival --runs 880", 2200)),
};

async function openGame(device: Visit): Promise<Visitor> {
  const open = (options: Visit): Promise<Page> => visit(browser, server.url, options, errors);
  const visitor = await openTitle({ open }, { ...device, settings: SETTINGS, prepare: installPaintGate });
  // The first paint compiles the shaders, which would stall the run.
  await visitor.page.locator("#stage canvas").waitFor();
  await paintFrameAt(visitor.page, 0);
  await screenshot(visitor.page);
  return visitor;
}

async function playAndSave(run: BrowserRun, scorers: Record<string, SceneScorer>): Promise<void> {
  const pictures = await captureBestScreenshots(run, scorers);
  await run.page.context().close();
  if (errors.length > 0) throw new Error(`The page reported an error: ${errors[0]}`);
  for (const name of Object.keys(scorers)) {
    const picture = pictures.get(name);
    if (!picture) throw new Error(`This run had no good moment for ${name}.jpg. Try again.`);
    await save(name, picture);
  }
}

async function save(name: string, picture: Buffer): Promise<void> {
  await mkdir(FOLDER, { recursive: true });
  await writeFile(`${FOLDER}/${name}.jpg`, picture);
  console.log(`docs/pictures/${name}.jpg, ${Math.round(picture.length / 1000)} kB`);
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PICTURE_SETS, name));
if (unknown !== undefined) {
  console.error(`Unknown set of pictures "${unknown}". Choose from ${Object.keys(PICTURE_SETS).join(", ")}.`);
  process.exit(2);
}

const errors: string[] = [];
const [server, browser] = await Promise.all([serveGame([SHORT_SURVIVAL, WARDEN_ONLY]), launchChromium()]);
try {
  for (const [name, capture] of Object.entries(PICTURE_SETS))
    if (asked.length === 0 || asked.includes(name)) await capture();
} finally {
  await browser.close();
  await server.close();
}
