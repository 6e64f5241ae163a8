import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Figure } from "../section.ts";
import { inScratchDir } from "../storage/scratch.ts";
import { measureCommand } from "./command.ts";

interface Use {
  readonly name: string;
  readonly small: string;
  readonly large: string;
  readonly mayFail?: true;
}

const SEED = 8_000_000;
const LAB = `--seed ${SEED} --workers 1`;
/** The folder of recordings that the large fit reads, and how many it holds. */
const RECORDINGS = "recordings";
const RECORDING_COUNT = 20;

const written = (extension: string): Use => ({
  name: `balance --out .${extension}`,
  small: `balance --runs 20 ${LAB} --out runs.${extension}`,
  large: `balance --runs 2000 ${LAB} --out runs.${extension}`,
});

/** They run in this order, in one folder, so a use may read what an earlier one wrote. `env` has its own section. */
const USES: readonly Use[] = [
  { name: "rules", small: "rules", large: "rules --mode expedition --difficulty hard --set hero.hp=*0.8" },
  { name: "sim", small: `sim --seed ${SEED}`, large: `sim --seed ${SEED} --mode survival --party 4 --events` },
  {
    name: "sim --record",
    small: `sim --seed ${SEED} --record small.anchor`,
    large: `sim --seed ${SEED} --mode survival --party 4 --record large.anchor`,
  },
  { name: "replay trace", small: "replay trace small.anchor", large: "replay trace large.anchor" },
  { name: "replay verify", small: "replay verify small.anchor", large: "replay verify large.anchor" },
  { name: "persona fit", small: "persona fit small.anchor", large: `persona fit ${RECORDINGS}` },
  { name: "balance", small: `balance --runs 20 ${LAB}`, large: `balance --runs 2000 ${LAB}` },
  {
    name: "balance --party 4",
    small: `balance --mode survival --party 4 --runs 1 ${LAB}`,
    large: `balance --mode survival --party 4 --runs 20 ${LAB}`,
  },
  {
    name: "balance --latency",
    small: `balance --latency 100 --runs 20 ${LAB}`,
    large: `balance --latency 100 --runs 500 ${LAB}`,
  },
  ...["html", "json", "csv", "ndjson"].map(written),
  {
    name: "tune",
    small: `tune --vary hero.hp=*0.5..*2 --target average=50% --runs 100 --tolerance 15% ${LAB} --out tuned.yaml`,
    large: `tune --vary hero.hp=*0.5..*2 --vary enemies.boss.hp=*0.5..*2 --target average=50% --target novice=10% ${LAB} --out tuned.yaml`,
    mayFail: true,
  },
  {
    name: "claims",
    small: `claims --mode level1 --quick ${LAB}`,
    large: `claims --mode level1 --runs 400 ${LAB}`,
    mayFail: true,
  },
  {
    name: "exploits",
    small: `exploits --mode level1 --runs 200 ${LAB}`,
    large: `exploits --mode survival --runs 300 ${LAB}`,
    mayFail: true,
  },
];

async function record(cwd: string): Promise<void> {
  await mkdir(join(cwd, RECORDINGS));
  for (let index = 0; index < RECORDING_COUNT; index++)
    await measureCommand(`sim --seed ${SEED + index} --record ${RECORDINGS}/${index}.anchor`, { cwd });
}

/** The whole CPU time of every lab command, on a small job and a large one. */
export const measure = (): Promise<Figure[]> =>
  inScratchDir(async (cwd) => {
    await record(cwd);
    const figures: Figure[] = [];
    for (const use of USES) {
      for (const size of ["small", "large"] as const) {
        const { wholeCpuSeconds } = await measureCommand(use[size], { cwd, mayFail: use.mayFail });
        figures.push({ name: `${use.name}, ${size} job`, value: wholeCpuSeconds, unit: "CPU s" });
      }
    }
    return figures;
  });
