import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { difference } from "../../server/balance/statistics/proportions.ts";
import { sum } from "../../server/balance/totals.ts";
import type { BalanceResult } from "../../shared/protocol/lab.ts";
import type { Mode } from "../../shared/protocol/names.ts";
import { RELEASE, releaseRoot } from "../client/release.ts";
import type { Figure } from "../section.ts";
import { inScratchDir } from "../storage/scratch.ts";
import { measureBalance, measureCommand, type Cost } from "./command.ts";

interface Jobs {
  /** The runs of a job that is mostly start-up and compilation, and of one that is mostly play. */
  readonly small: number;
  readonly large: number;
  /** The least speed of the large job, as a multiple of the release's. */
  readonly leastRatio: number;
}

/** For each mode that the release has. */
const JOBS: Record<Mode, Jobs> = {
  level1: { small: 300, large: 5000, leastRatio: 1.5 },
  survival: { small: 10, large: 150, leastRatio: 2 },
  expedition: { small: 10, large: 150, leastRatio: 2 },
};
const BOTS = ["average", "skilled"];
/** Far from the seeds that the code was profiled on. */
const SEED = 7_000_000;
/** With three modes, a chance gap is called real in about one benchmark in a hundred. */
const WIN_RATE_Z = 2.94;
const RELEASE_RULES = "release.yaml";
/** The rules that the release lacks, each of which 0 turns off. */
const NEWER_RULES = [
  "anchor.restBeats",
  "hero.dash.tiredBeats",
  "hero.jump.recoveryMs",
  "survival.edgeBeats",
  "survival.waveWarningBeats",
];

type Take = BalanceResult & Cost;

const flagsOf = (mode: Mode, bot: string, runs: number): string =>
  `--mode ${mode} --bot ${bot} --runs ${runs} --seed ${SEED} --workers 1`;

const speedOf = (takes: readonly Take[]): number =>
  sum(takes.map((take) => take.simulatedSeconds)) / sum(takes.map((take) => take.wholeCpuSeconds));

const wallSpeedOf = (takes: readonly Take[]): number =>
  sum(takes.map((take) => take.simulatedSeconds)) / sum(takes.map((take) => take.wallSeconds));

function winsOf(takes: readonly BalanceResult[]): { wins: number; runs: number } {
  const cells = takes.flatMap((take) => take.cells);
  return { wins: sum(cells.map(({ wins }) => wins)), runs: sum(cells.map(({ runs }) => runs)) };
}

/** A take for each bot. The builds swap which goes first, so that a drift in the machine's speed affects both alike. */
async function takeTurns(mode: Mode, runs: number): Promise<{ now: Take[]; before: Take[] }> {
  const [now, before]: [Take[], Take[]] = [[], []];
  const builds = [
    { options: {}, takes: now },
    { options: { root: releaseRoot() }, takes: before },
  ];
  for (const bot of BOTS) {
    for (const { options, takes } of builds.reverse())
      takes.push(await measureBalance(flagsOf(mode, bot, runs), options));
  }
  return { now, before };
}

/** The game's numbers have changed since the release, so this build plays its seeds again under the release's. */
async function compareWins(mode: Mode, runs: number, before: readonly Take[]): Promise<Figure[]> {
  const now = await inScratchDir(async (cwd) => {
    const { output } = await measureCommand(`rules --mode ${mode}`, { root: releaseRoot() });
    await writeFile(join(cwd, RELEASE_RULES), output);
    const tuning = `--tuning ${RELEASE_RULES} ${NEWER_RULES.map((path) => `--set ${path}=0`).join(" ")}`;
    return measureBalance(`${flagsOf(mode, BOTS.join(), runs)} ${tuning}`, { cwd });
  });
  const rates = ({ cells }: BalanceResult, name: string): Figure[] =>
    cells.map(({ bot, winRate }) => ({ name: `${mode}: ${bot} wins ${name}`, value: 100 * winRate, unit: "%" }));
  const { value, interval } = difference(winsOf(before), winsOf([now]), WIN_RATE_Z);
  const points = (share: number): number => Number((100 * share).toFixed(1));
  return [
    ...before.flatMap((take) => rates(take, `in ${RELEASE}`)),
    ...rates(now, `now, with ${RELEASE}'s numbers`),
    {
      name: `${mode}: the gap for both bots, within chance`,
      value: 100 * value,
      unit: "points",
      atLeast: points(value - interval[1]),
      atMost: points(value - interval[0]),
    },
  ];
}

async function compare(mode: Mode, { small, large, leastRatio }: Jobs): Promise<Figure[]> {
  const short = await takeTurns(mode, small);
  const { now, before } = await takeTurns(mode, large);
  const against = (runs: number): string => `${mode}, ${runs} runs: against ${RELEASE}`;
  return [
    { name: `${mode}, ${large} runs: simulated seconds per CPU second`, value: speedOf(now), unit: "s/s" },
    { name: `${mode}, ${large} runs: the same for ${RELEASE}`, value: speedOf(before), unit: "s/s" },
    { name: against(large), value: speedOf(now) / speedOf(before), unit: "×", atLeast: leastRatio },
    { name: `${against(large)}, by the clock`, value: wallSpeedOf(now) / wallSpeedOf(before), unit: "×" },
    { name: against(small), value: speedOf(short.now) / speedOf(short.before), unit: "×" },
    ...(await compareWins(mode, large, before)),
  ];
}

/** How fast bots play each mode beside the release, in the whole `balance` command on one worker. */
export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [mode, jobs] of Object.entries(JOBS)) figures.push(...(await compare(mode, jobs)));
  return figures;
}
