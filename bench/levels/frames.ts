import type { CDPSession, Page } from "playwright-core";
import type { ShotJob } from "../../scripts/shots/page.ts";
import { playPlan } from "../../scripts/shots/plan.ts";
import { callWith, openStagePage } from "../../scripts/shots/stage-page.ts";
import { MAX_HEROES, PHASES, type Mode } from "../../shared/protocol/names.ts";
import { launchChromium } from "../../tests/browser/support/launch.ts";
import { FULL } from "../client/scenes.ts";
import type { Figure } from "../section.ts";
import { FIRST_LEVEL, LATER_LEVELS, MOST_RATIO } from "./ratio.ts";

/** The stage bakes one piece of scenery ahead in each frame, so a level's first moments are drawn once untimed. */
const WARM_UP_MOMENTS = 4;

/** Per frame. `cpuMs` is that of all the browser's processes, so it leaves out waits for a core. */
interface FrameCost {
  readonly ms: number;
  readonly cpuMs: number;
}

/** The busiest moment of each stage, as four bots play it. */
function jobsOf(mode: Mode): Omit<ShotJob, "era">[] {
  const { spec, moments } = playPlan(mode, { each: 1, bot: "average", seed: 1, party: MAX_HEROES });
  return moments.map((moment) => ({ spec, moment }));
}

async function browserCpuMs(devtools: CDPSession): Promise<number> {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
}

async function costOf(page: Page, devtools: CDPSession, job: ShotJob): Promise<FrameCost> {
  await page.evaluate(callWith("begin", job));
  const before = await browserCpuMs(devtools);
  const { frames, ms } = await page.evaluate<{ frames: number; ms: number }>(callWith("finish"));
  return { ms: ms / frames, cpuMs: ((await browserCpuMs(devtools)) - before) / frames };
}

const meanOf = (costs: readonly FrameCost[], key: keyof FrameCost): number =>
  costs.reduce((sum, cost) => sum + cost[key], 0) / costs.length;

function figuresOf(mode: Mode, own: readonly FrameCost[], first: readonly FrameCost[]): Figure[] {
  const ratio = (key: keyof FrameCost): number => meanOf(own, key) / meanOf(first, key);
  const dearest = Math.max(...own.map(({ cpuMs }) => cpuMs));
  return [
    { name: `${mode}: frame time`, value: meanOf(own, "ms"), unit: "ms" },
    { name: `${mode}: the same for ${FIRST_LEVEL}, drawn in turn with it`, value: meanOf(first, "ms"), unit: "ms" },
    { name: `${mode}: frame time, to ${FIRST_LEVEL}`, value: ratio("ms"), unit: "×", atMost: MOST_RATIO },
    { name: `${mode}: CPU time per frame, to ${FIRST_LEVEL}`, value: ratio("cpuMs"), unit: "×", atMost: MOST_RATIO },
    {
      name: `${mode}: its dearest moment, to ${FIRST_LEVEL}'s mean`,
      value: dearest / meanOf(first, "cpuMs"),
      unit: "×",
    },
  ];
}

/**
 * The stage alone, in software, at 1280 × 720 on high quality. Each stage of a level is drawn in both eras, and each is
 * followed by one of the first level's in a page of its own, so that a change in the machine's load falls on both.
 */
export async function measure(): Promise<Figure[]> {
  const browser = await launchChromium();
  try {
    const devtools = await browser.newBrowserCDPSession();
    const open = (): Promise<Page> => openStagePage(browser, new URL("page.ts", import.meta.url), FULL);
    const [page, firstPage, firstJobs] = [await open(), await open(), jobsOf(FIRST_LEVEL)];
    const warmUp = async (on: Page, jobs: typeof firstJobs): Promise<void> => {
      for (const job of jobs.slice(0, WARM_UP_MOMENTS)) await costOf(on, devtools, { ...job, era: undefined });
    };
    await warmUp(firstPage, firstJobs);
    const figures: Figure[] = [];
    for (const mode of LATER_LEVELS) {
      const [jobs, own, first] = [jobsOf(mode), new Array<FrameCost>(), new Array<FrameCost>()];
      await warmUp(page, jobs);
      for (const [index, job] of jobs.entries()) {
        const beside = firstJobs[Math.floor((index * firstJobs.length) / jobs.length)] ?? job;
        for (const era of PHASES) {
          own.push(await costOf(page, devtools, { ...job, era }));
          first.push(await costOf(firstPage, devtools, { ...beside, era }));
        }
      }
      figures.push(...figuresOf(mode, own, first));
    }
    return figures;
  } finally {
    await browser.close();
  }
}
