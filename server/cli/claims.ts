import type { Command } from "commander";
import { MODES, type Mode } from "../../shared/protocol/names.ts";
import { checkClaims, CLAIMS, QUICK_CLAIMS } from "../balance/claims/check-claims.ts";
import type { DesignClaim, ClaimResult } from "../balance/claims/claim.ts";
import { FULL_CRITERIA, QUICK_CRITERIA } from "../balance/claims/criteria.ts";
import { FEWEST_RUNS, Sampler } from "../balance/claims/sampler.ts";
import {
  jsonFlag,
  listFlag,
  loadTunings,
  oneOf,
  parseMode,
  seedFlag,
  setFlag,
  tuningFlag,
  UsageError,
  wholeNumber,
  type TuningFlags,
} from "./flags.ts";
import { workersFlag } from "./lab-flags.ts";
import { formatTable, withProgressBar } from "./lab-output.ts";

/** The number of runs for each solo setup. A run of Survival is about ten times as long as one of Level 1. */
const FULL_RUNS: Record<Mode, number> = { level1: 200, survival: 100, expedition: 50 };
/** 16 wins in 16 runs are the fewest that rule out a win rate of 80%. */
const QUICK_RUNS: Record<Mode, number> = { level1: 20, survival: 16, expedition: 16 };
const MAX_RUNS = 20_000;
const CLAIM_IDS = CLAIMS.map((claim) => claim.id);

interface ClaimsFlags extends TuningFlags {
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

type Runs = Partial<Record<Mode, number>>;

const listRuns = (runs: Runs): string =>
  Object.entries(runs)
    .map(([mode, count]) => `${count} in ${mode}`)
    .join(", ");

function formatClaims(claims: readonly ClaimResult[], runs: Runs, quick: boolean): string {
  const held = claims.filter((claim) => claim.holds).length;
  const verdict = `${held} of ${claims.length} claims ${quick ? "are not refuted" : "hold"}. Runs a setup: ${listRuns(runs)}.`;
  return [...claims.map(formatClaim), verdict].join("\n");
}

function chooseClaims({ only, mode, quick }: ClaimsFlags): readonly DesignClaim[] {
  if (!only) return quick ? QUICK_CLAIMS : CLAIMS;
  const chosen = CLAIMS.filter((claim) => only.includes(claim.id));
  const stray = chosen.find((claim) => !claim.modes.some((each) => mode.includes(each)));
  if (stray)
    throw new UsageError(`--only: ${stray.id} is a claim of ${stray.modes.join(", ")}, which --mode leaves out`);
  return chosen;
}

async function claims(flags: ClaimsFlags): Promise<void> {
  const { seed, quick = false } = flags;
  const options = { tunings: await loadTunings(flags), seed, criteria: quick ? QUICK_CRITERIA : FULL_CRITERIA };
  const chosen = chooseClaims(flags);
  const runs: Runs = {};
  const { withPool } = await import("../balance/run-pool.ts");
  const results: ClaimResult[] = [];
  await withPool(flags.workers, async (pool) => {
    for (const mode of flags.mode.filter((each) => chosen.some((claim) => claim.modes.includes(each)))) {
      const own = { ...options, runs: flags.runs ?? (quick ? QUICK_RUNS : FULL_RUNS)[mode] };
      runs[mode] = own.runs;
      results.push(...(await withProgressBar((show) => checkClaims(chosen, new Sampler(mode, own, pool, show)))));
    }
  });
  const json = { claims: results, runs, seed, quick };
  process.stdout.write(`${flags.json ? JSON.stringify(json) : formatClaims(results, runs, quick)}\n`);
  if (results.some((claim) => !claim.holds)) process.exitCode = 1;
}

export function register(program: Command): void {
  program
    .command("claims")
    .description("check the design's claims with bots, and exit 1 if one fails")
    .addOption(listFlag("--mode <modes>", `any of ${MODES.join(",")}`, parseMode, MODES.join(",")))
    .addOption(tuningFlag())
    .addOption(setFlag())
    .option("--only <ids>", "check these claims alone", (text) => text.split(",").map(oneOf(CLAIM_IDS)))
    .option(
      "--runs <n>",
      `runs per solo setup; the others follow in proportion (default: ${listRuns(FULL_RUNS)})`,
      wholeNumber(FEWEST_RUNS, MAX_RUNS),
    )
    .option("--quick", `play few runs (${listRuns(QUICK_RUNS)}) of the cheap claims, and fail only what they rule out`)
    .addOption(seedFlag())
    .addOption(workersFlag())
    .addOption(jsonFlag())
    .action(claims);
}
