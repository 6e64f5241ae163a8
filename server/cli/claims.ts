import type { Command } from "commander";
import { OFFERED_MODES } from "../../content/catalog.ts";
import type { Mode } from "../../shared/protocol/names.ts";
import { checkClaims, CLAIMS, isAbout, isQuickIn } from "../balance/claims/check-claims.ts";
import type { DesignClaim, ClaimResult } from "../balance/claims/claim.ts";
import { FULL_CRITERIA, QUICK_CRITERIA } from "../balance/claims/criteria.ts";
import { FEWEST_RUNS, Sampler } from "../balance/claims/sampler.ts";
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
import { workersFlag } from "./lab-flags.ts";
import { formatTable, withProgressBar } from "./lab-output.ts";
import { addRunFlags, loadOverrides, type RunFlags } from "./run-flags.ts";

type Runs = Partial<Record<Mode, number>>;

/** The number of runs for each solo setup. A run of Survival is about ten times as long as one of Level 1. */
const FULL_RUNS: Runs = { survival: 100, expedition: 50 };
const FULL_LEVEL_RUNS = 200;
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
  readonly seed: number;
  readonly workers: number;
  readonly json?: true;
}

function formatClaim({ id, mode, holds, statement, findings }: ClaimResult): string {
  const rows = findings.map((finding) => [finding.holds ? "      " : "     ✗", finding.subject, finding.measured]);
  return `${holds ? "holds" : "FAILS"}   ${id} (${mode}): ${statement}\n${formatTable(rows, 3)}\n`;
}

const listRuns = (runs: Runs): string =>
  Object.entries(runs)
    .map(([mode, count]) => `${count} in ${mode}`)
    .join(", ");

function formatClaims(claims: readonly ClaimResult[], runs: Runs, quick: boolean): string {
  const held = claims.filter((claim) => claim.holds).length;
  const verdict = `${held} of ${claims.length} claims ${quick ? "are not refuted" : "hold"}. Runs a setup: ${listRuns(runs)}.`;
  return [...claims.map(formatClaim), verdict].join("\n");
}

function checkOnly(only: readonly string[], modes: readonly Mode[]): void {
  const stray = CLAIMS.find((claim) => only.includes(claim.id) && !modes.some((mode) => isAbout(claim, mode)));
  if (stray)
    throw new UsageError(`--only: ${stray.id} is a claim of ${stray.modes?.join(", ")}, which --mode leaves out`);
}

const chooseClaims = ({ only, quick }: ClaimsFlags, mode: Mode): DesignClaim[] =>
  CLAIMS.filter((claim) => isAbout(claim, mode) && (only?.includes(claim.id) ?? (!quick || isQuickIn(claim, mode))));

const defaultRuns = (mode: Mode, quick: boolean): number =>
  quick ? (QUICK_RUNS[mode] ?? QUICK_LEVEL_RUNS) : (FULL_RUNS[mode] ?? FULL_LEVEL_RUNS);

async function claims(flags: ClaimsFlags): Promise<void> {
  const { seed, quick = false } = flags;
  const overrides = await loadOverrides(flags);
  const { level } = overrides;
  const modes = level ? [level.id] : flags.mode;
  const tunings = await loadTunings(flags, level);
  checkOnly(flags.only ?? [], modes);
  const options = { overrides, tunings, seed, criteria: quick ? QUICK_CRITERIA : FULL_CRITERIA };
  const { withPool } = await import("../balance/run-pool.ts");
  const runs: Runs = {};
  const results: ClaimResult[] = [];
  await withPool(flags.workers, async (pool) => {
    for (const mode of modes) {
      const chosen = chooseClaims(flags, mode);
      if (chosen.length === 0) continue;
      const own = { ...options, runs: (runs[mode] = flags.runs ?? defaultRuns(mode, quick)) };
      results.push(...(await withProgressBar((show) => checkClaims(chosen, new Sampler(mode, own, pool, show)))));
    }
  });
  const played = Object.fromEntries(Object.keys(runs).map((mode) => [mode, describeRun(mode, overrides)]));
  const json = { claims: results, runs, seed, quick, played };
  process.stdout.write(`${flags.json ? JSON.stringify(json) : formatClaims(results, runs, quick)}\n`);
  if (results.some((claim) => !claim.holds)) process.exitCode = 1;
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
      `runs per solo setup; the others follow in proportion (default: ${FULL_LEVEL_RUNS} in a level, ${listRuns(FULL_RUNS)})`,
      wholeNumber(FEWEST_RUNS, MAX_RUNS),
    )
    .option(
      "--quick",
      `play few runs (${QUICK_LEVEL_RUNS} in a level, ${listRuns(QUICK_RUNS)}) of the cheap claims, and fail only what they rule out`,
    )
    .addOption(seedFlag())
    .addOption(workersFlag())
    .addOption(jsonFlag())
    .action(claims);
}
