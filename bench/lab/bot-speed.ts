import type { Mode } from "../../shared/protocol/names.ts";
import { RELEASE, releaseRoot, ROOT } from "../client/release.ts";
import { quantile } from "../net/server-process.ts";
import type { Figure } from "../section.ts";
import { measureBalance } from "./command.ts";

/** The runs in one take, for each mode that the release has. A take is about ten seconds of CPU time, of which start-up and compilation are a small part. */
const RUNS: Record<Mode, number> = { level1: 2000, survival: 20, expedition: 30 };
const TAKES = 5;
const LEAST_RATIO = 0.9;

/** Simulated seconds per CPU second. `skilled` seldom loses, so nearly every run is a whole one. */
async function speedOf(root: string, mode: Mode): Promise<number> {
  const flags = `--mode ${mode} --bot skilled --runs ${RUNS[mode]} --workers 1`;
  const { simulatedSeconds, cpuSeconds } = await measureBalance(flags, root);
  return simulatedSeconds / cpuSeconds;
}

/** The two builds take turns, and swap which goes first, so that a drift in the machine's speed affects both alike. */
async function compare(mode: Mode): Promise<Figure[]> {
  const [now, before]: [number[], number[]] = [[], []];
  const builds = [
    { root: ROOT, speeds: now },
    { root: releaseRoot(), speeds: before },
  ];
  for (let take = 0; take < TAKES; take++) {
    for (const { root, speeds } of builds.reverse()) speeds.push(await speedOf(root, mode));
  }
  const ratios = now.map((speed, take) => speed / (before[take] ?? NaN));
  return [
    { name: `${mode}: simulated seconds per CPU second, median`, value: quantile(now, 0.5), unit: "s/s" },
    { name: `${mode}: the same for ${RELEASE}`, value: quantile(before, 0.5), unit: "s/s" },
    {
      name: `${mode}: speed against ${RELEASE}'s, median of ${TAKES} pairs`,
      value: quantile(ratios, 0.5),
      unit: "×",
      atLeast: LEAST_RATIO,
    },
    { name: `${mode}: the lowest of those ratios`, value: Math.min(...ratios), unit: "×" },
  ];
}

/** How fast bots play each mode, beside the release. */
export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const mode of Object.keys(RUNS)) figures.push(...(await compare(mode)));
  return figures;
}
