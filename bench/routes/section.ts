import { Agent } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { quantile } from "../net/server-process.ts";
import type { Figure } from "../section.ts";
import { inScratchDir } from "../storage/scratch.ts";
import { send } from "./call.ts";
import { storeFixtures } from "./fixtures.ts";
import { Site } from "./site.ts";
import { firstFiles, usesOf, type Use } from "./uses.ts";

const RUNS = 100_000;
/** Saved runs of one guest, which is half of all that may wait in storage. */
const SAVES = 5000;
const WARM_UP_MS = 15_000;
const QUIET_MS = 10_000;
const WINDOW_MS = 4000;
/**
 * One stall of the machine is over 1% of a window. So a use that misses is given two more windows, from new addresses,
 * and is judged on all three together. Only this many uses get them, which bounds the benchmark's length.
 */
const MOST_EXTENDED = 6;
const VISIT_EVERY_MS = 50;
const TARGET = { onTimePercent: 99, slowdown: 3, memoryGrowth: 1.5 };

/** What was seen during one or more windows. */
interface Sample {
  ticks: number;
  ticksOnTime: number;
  memoryGrowth: number;
  readonly pageMs: number[];
  readonly listMs: number[];
}

const newSample = (): Sample => ({ ticks: 0, ticksOnTime: 0, memoryGrowth: 0, pageMs: [], listMs: [] });
const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const onTimePercent = ({ ticks, ticksOnTime }: Sample): number => (100 * ticksOnTime) / ticks;
/** The slowdown of the page or of the list, whichever is worse. A mean counts every long wait, which a median hides. */
const slowdown = (busy: Sample, quiet: Sample): number =>
  Math.max(mean(busy.pageMs) / mean(quiet.pageMs), mean(busy.listMs) / mean(quiet.listMs));

const agent = new Agent({ keepAlive: true });
const FIRST_FILES = firstFiles();
let [visitors, floods] = [0, 0];

/** Fetches the paths together, as a visitor who has not been seen for a while. */
async function visitMs({ url }: Site, paths: readonly string[]): Promise<number> {
  const [address, startMs] = [`198.51.100.${visitors++ % 250}`, performance.now()];
  const statuses = await Promise.all(paths.map((path) => send(url, { method: "GET", path }, address, agent)));
  if (statuses.some((status) => status !== 200)) throw new Error(`A bystander was answered ${statuses.join()}`);
  return performance.now() - startMs;
}

/** Adds a window to the sample. `begin` starts the load, once the first reading has been taken. */
async function observe(site: Site, sample: Sample, ms: number, begin?: () => Promise<unknown>): Promise<Sample> {
  const before = await site.read();
  await begin?.();
  for (const endMs = performance.now() + ms; performance.now() < endMs;) {
    // The pause varies, so that visits do not fall into step with the ticks.
    await sleep(Math.random() * VISIT_EVERY_MS);
    sample.pageMs.push(await visitMs(site, FIRST_FILES));
    await sleep(Math.random() * VISIT_EVERY_MS);
    sample.listMs.push(await visitMs(site, ["/api/runs"]));
  }
  const after = await site.read();
  sample.ticks += after.ticks - before.ticks;
  sample.ticksOnTime += after.ticksOnTime - before.ticksOnTime;
  sample.memoryGrowth = Math.max(sample.memoryGrowth, after.memoryMb / before.memoryMb);
  return sample;
}

async function observeUse(site: Site, { name, status = 200 }: Use, sample: Sample): Promise<void> {
  const [isFirst, address] = [sample.ticks === 0, `192.0.2.${++floods}`];
  await observe(site, sample, WINDOW_MS, () => site.order({ start: name, address }));
  const statuses = await site.order("stop");
  const times = [sample.pageMs, sample.listMs].map((each) => mean(each).toFixed(1)).join(" and ");
  console.error(`  ${name}: ${JSON.stringify(statuses)}, ${onTimePercent(sample).toFixed(1)}% on time, ${times} ms`);
  if (isFirst && !statuses[status]) throw new Error(`No answer to "${name}" had the status ${status}`);
  // This waits behind whatever the address has left in the queues, which must not count against the next use.
  await send(site.url, { method: "GET", path: "/api/runs?limit=1" }, address, agent);
}

function figuresOf({ name, watchesMemory }: Use, sample: Sample, quiet: Sample): Figure[] {
  const memory = { name: `${name}: memory`, value: sample.memoryGrowth, unit: "×", atMost: TARGET.memoryGrowth };
  return [
    { name: `${name}: ticks on time`, value: onTimePercent(sample), unit: "%", atLeast: TARGET.onTimePercent },
    { name: `${name}: a bystander's wait`, value: slowdown(sample, quiet), unit: "×", atMost: TARGET.slowdown },
    ...(watchesMemory ? [memory] : []),
  ];
}

/** Three classes of thirty behind one router each load the page and all that it names, and the slowest is timed. */
async function classesMs({ url }: Site): Promise<number> {
  const startMs = performance.now();
  const load = async (): Promise<number[]> => {
    const browser = new Agent({ keepAlive: true, maxSockets: 6 });
    const fetches = FIRST_FILES.map((path) => send(url, { method: "GET", path }, "203.0.113.1", browser));
    return Promise.all(fetches).finally(() => browser.destroy());
  };
  const statuses = (await Promise.all(Array.from({ length: 90 }, load))).flat();
  if (statuses.some((status) => status !== 200)) throw new Error("A pupil was refused");
  return performance.now() - startMs;
}

async function measureUses(site: Site, uses: readonly Use[]): Promise<Figure[]> {
  await observe(site, newSample(), WARM_UP_MS);
  const quiet = await observe(site, newSample(), QUIET_MS);
  const figures: Figure[] = [
    { name: "No load: ticks on time", value: onTimePercent(quiet), unit: "%" },
    { name: "No load: a page with its scripts and styles", value: mean(quiet.pageMs), unit: "ms" },
    { name: "No load: a list of runs", value: mean(quiet.listMs), unit: "ms" },
    { name: "No load: memory", value: (await site.read()).memoryMb, unit: "MB" },
    { name: "Ninety such pages at once from one address", value: await classesMs(site), unit: "ms" },
  ];
  const waitsMs: number[] = [];
  let extended = 0;
  for (const use of uses) {
    const sample = newSample();
    await observeUse(site, use, sample);
    const isMiss = onTimePercent(sample) < TARGET.onTimePercent || slowdown(sample, quiet) > TARGET.slowdown;
    if (isMiss && extended++ < MOST_EXTENDED) for (let more = 0; more < 2; more++) await observeUse(site, use, sample);
    figures.push(...figuresOf(use, sample, quiet));
    waitsMs.push(...sample.pageMs, ...sample.listMs);
  }
  return [
    ...figures,
    { name: "A bystander's wait over all uses, p99", value: quantile(waitsMs, 0.99), unit: "ms" },
    { name: "The longest of them", value: quantile(waitsMs, 1), unit: "ms" },
  ];
}

/** `ROUTES` in the environment is a pattern for the names of the uses to measure. */
export const measure = (): Promise<Figure[]> =>
  inScratchDir(async (dataDir) => {
    const fixtures = await storeFixtures({ dataDir }, RUNS, SAVES);
    const uses = usesOf(fixtures).filter(({ name }) => new RegExp(process.env.ROUTES ?? "", "i").test(name));
    return Site.during(dataDir, fixtures, (site) => measureUses(site, uses)).finally(() => agent.destroy());
  });
