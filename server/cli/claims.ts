import { once } from "node:events";
import type { Command } from "commander";
import { OFFERED_MODES, type ModeOrLevel } from "../../content/catalog.ts";
import type { Mode } from "../../shared/protocol/names.ts";
import { CLAIMS, isAbout, isQuickIn } from "../balance/claims/catalog.ts";
import type { DesignClaim, ClaimResult } from "../balance/claims/claim.ts";
import { ERROR_RATE, judgeClaim } from "../balance/claims/judge.ts";
import { FEWEST_RUNS, Sampler, type PlayedRuns } from "../balance/claims/sampler.ts";
import { describeRun } from "../balance/run-choice.ts";
import {
  jsonFlag,
  listFlag,
  loadTunings,
  modesFlag,
  oneOf,
  seedFlag,
  setFlag,
  tuningFlag,
  UsageError,
  wholeNumber,
  type TuningFlags,
} from "./flags.ts";
import { formatClaims, listRuns, type Runs } from "./claims-table.ts";
import { workersFlag } from "./lab-flags.ts";
import { withProgressBar } from "./lab-output.ts";
import { addRunFlags, loadOverrides, type RunFlags } from "./run-flags.ts";

/** The most runs for each solo setup. A run of any other mode is three to ten times as long as one of Level 1. */
const FULL_RUNS: Runs = { level1: 6400 };
const FULL_OTHER_RUNS = 1600;
/** 16 wins in 16 runs are the fewest that rule out a win rate of 80%. */
const QUICK_RUNS: Runs = { survival: 16, expedition: 16 };
const QUICK_LEVEL_RUNS = 20;
const MAX_RUNS = 20_000;
const CLAIM_IDS = CLAIMS.map((claim) => claim.id);

interface ClaimsFlags extends TuningFlags, RunFlags {
  readonly mode: readonly Mode[];
  readonly only?: readonly string[];
  readonly runs?: number;
  readonly quick?: true;
  readonly strict?: true;
  readonly seed: number;
  readonly workers: number;
  readonly json?: true;
}

function checkOnly(only: readonly string[], modes: readonly ModeOrLevel[]): void {
  const stray = CLAIMS.find((claim) => only.includes(claim.id) && !modes.some((mode) => isAbout(claim, mode)));
  if (!stray) return;
  const owners = OFFERED_MODES.filter((mode) => isAbout(stray, mode));
  throw new UsageError(`--only: ${stray.id} is a claim of ${owners.join(", ")}, which --mode leaves out`);
}

const chooseClaims = ({ only, quick }: ClaimsFlags, mode: ModeOrLevel): DesignClaim[] =>
  CLAIMS.filter((claim) => isAbout(claim, mode) && (only?.includes(claim.id) ?? (!quick || isQuickIn(claim, mode))));

const defaultRuns = (mode: Mode, quick: boolean): number =>
  quick ? (QUICK_RUNS[mode] ?? QUICK_LEVEL_RUNS) : (FULL_RUNS[mode] ?? FULL_OTHER_RUNS);

async function claims(flags: ClaimsFlags): Promise<void> {
  const { seed, quick = false } = flags;
  const overrides = await loadOverrides(flags);
  const { level } = overrides;
  const modes = level ? [level.id] : flags.mode;
  const tunings = await loadTunings(flags, level);
  checkOnly(flags.only ?? [], level ? [level] : modes);
  const options = { overrides, tunings, seed, played: new Map() as PlayedRuns };
  const { withPool } = await import("../balance/run-pool.ts");
  const interruption = new AbortController();
  // Under npm, Ctrl-C arrives twice, so the handler stays.
  process.on("SIGINT", () => interruption.abort());
  const stopped = once(interruption.signal, "abort");
  const runs: Runs = {};
  const results: ClaimResult[] = [];
  await withPool(flags.workers, async (pool) => {
    for (const mode of modes) {
      const chosen = chooseClaims(flags, level ?? mode);
      if (chosen.length === 0) continue;
      const own = { ...options, budget: (runs[mode] = flags.runs ?? defaultRuns(mode, quick)) };
      const judged = await withProgressBar((show) => {
        const sampler = new Sampler(mode, own, pool, show);
        return Promise.all(chosen.map((claim) => judgeClaim(claim, sampler, stopped)));
      });
      results.push(...judged);
    }
  });
  const played = Object.fromEntries(Object.keys(runs).map((mode) => [mode, describeRun(mode, overrides)]));
  const interrupted = interruption.signal.aborted;
  if (interrupted) process.stderr.write("Interrupted. These are the verdicts so far.\n");
  const json = { claims: results, runs, seed, quick, played, errorRate: ERROR_RATE, interrupted };
  process.stdout.write(`${flags.json ? JSON.stringify(json) : formatClaims(results, runs)}\n`);
  if (results.some(({ verdict, holds }) => (flags.strict ? !holds : verdict === "fails"))) process.exitCode = 1;
}

export function register(program: Command): void {
  addRunFlags(program.command("claims"))
    .description("check the design's claims with bots, and exit 1 if one fails")
    .addOption(modesFlag(OFFERED_MODES, OFFERED_MODES.join(",")))
    .addOption(tuningFlag())
    .addOption(setFlag())
    .addOption(listFlag("--only <ids>", "check these claims alone", oneOf(CLAIM_IDS)))
    .option(
      "--runs <n>",
      `the most runs for a solo setup; the others follow in proportion (default: ${listRuns(FULL_RUNS)}, ${FULL_OTHER_RUNS} in the others)`,
      wholeNumber(FEWEST_RUNS, MAX_RUNS),
    )
    .option(
      "--quick",
      `play few runs (${QUICK_LEVEL_RUNS} in a level, ${listRuns(QUICK_RUNS)}) of the cheap claims, which can refute them but seldom shows that they hold`,
    )
    .option("--strict", "also exit 1 if a claim is undecided")
    .addOption(seedFlag())
    .addOption(workersFlag())
    .addOption(jsonFlag())
    .action(claims);
}
