/** `npm run pictures [sitting…]`: takes the pictures in docs/pictures again, while a bot plays the real client. */
import { mkdir, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Page } from "playwright-core";
import type { Tuning } from "../../server/tuning/tuning.ts";
import { fingersOn } from "../../tests/browser/support/hands.ts";
import { launchChromium, PHONE, serveGame, visit, type Visit } from "../../tests/browser/support/rig.ts";
import { arrive, button, follow, type Run, type Visitor } from "../../tests/browser/support/run.ts";
import { photograph } from "./photographer.ts";
import { pictureReport } from "./report.ts";
import { expose, fitShutter, print } from "./shutter.ts";
import { shop, SHORT_SURVIVAL } from "./shop.ts";
import { boss, flip, horde, minionsIn, warden, type Subject } from "./subjects.ts";

const FOLDER = resolve(import.meta.dirname, "../../docs/pictures");
const DESK: Visit = { viewport: { width: 1280, height: 720 } };
const SETTINGS: Visit["settings"] = { quality: "high", hints: false, upgradesExplained: true, difficulty: "normal" };

/** Straight to the Warden, with a hero who will outlast it and a Warden that lasts into its third cycle. */
const WARDEN_ONLY: Tuning = {
  modes: { expedition: { expedition: { firstStep: 12 }, enemies: { warden: { hp: 18_000, attack: 3 } } } },
};

const SITTINGS: Record<string, () => Promise<void>> = {
  async party() {
    const visitor = await sitDown(DESK);
    for (const name of ["Co-op", "Open a room"]) await visitor.page.getByRole("button", { name }).click();
    await button(visitor.page, "Add a bot").first().click();
    await button(visitor.page, "Ready").click();
    await take(await follow(visitor), { play: flip });
  },
  async solo() {
    const visitor = await sitDown(DESK);
    await button(visitor.page, "Play").click();
    await take(await follow(visitor), { past: minionsIn("past"), future: minionsIn("future"), boss });
  },
  async phone() {
    const visitor = await sitDown({ ...PHONE, viewport: { width: 844, height: 390 }, deviceScaleFactor: 1.5 });
    await button(visitor.page, "Play").tap();
    await take(await follow({ ...visitor, hands: await fingersOn(visitor.page) }), { phone: minionsIn("future") });
  },
  async survival() {
    const visitor = await sitDown(DESK);
    for (const name of ["Survival", "Play"]) await button(visitor.page, name).click();
    const run = await follow(visitor);
    await save("upgrade", await shop(run));
    await take(run, { survival: horde });
  },
  async expedition() {
    const visitor = await sitDown(DESK);
    for (const name of ["Expedition", "Play"]) await button(visitor.page, name).click();
    await take(await follow(visitor), { warden });
  },
  report: async () =>
    save("report", await pictureReport(browser, "--bot novice,average,skilled --vs softer-bolts.yaml", 1600)),
  "survival-report": async () =>
    save("survival-report", await pictureReport(browser, "--mode survival --runs 880", 2200)),
};

async function sitDown(device: Visit): Promise<Visitor> {
  const open = (options: Visit): Promise<Page> => visit(browser, server.url, options, errors);
  const visitor = await arrive({ open }, { ...device, settings: SETTINGS, prepare: fitShutter });
  // The first paint compiles the shaders, which would stall the run.
  await visitor.page.locator("#stage canvas").waitFor();
  await expose(visitor.page, 0);
  await print(visitor.page);
  return visitor;
}

async function take(run: Run, subjects: Record<string, Subject>): Promise<void> {
  const pictures = await photograph(run, subjects);
  await run.page.context().close();
  if (errors.length > 0) throw new Error(`The page reported an error: ${errors[0]}`);
  for (const name of Object.keys(subjects)) {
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
const unknown = asked.find((name) => !Object.hasOwn(SITTINGS, name));
if (unknown !== undefined) {
  console.error(`Unknown set of pictures "${unknown}". Choose from ${Object.keys(SITTINGS).join(", ")}.`);
  process.exit(2);
}

const errors: string[] = [];
const [server, browser] = await Promise.all([serveGame([SHORT_SURVIVAL, WARDEN_ONLY]), launchChromium()]);
try {
  for (const [name, sit] of Object.entries(SITTINGS)) if (asked.length === 0 || asked.includes(name)) await sit();
} finally {
  await browser.close();
  await server.close();
}
