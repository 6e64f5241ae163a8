import type { Command } from "commander";
import { MODES, type Mode } from "../../shared/protocol/names.ts";
import { checkClaims, CLAIMS } from "../balance/claims/check-claims.ts";
import type { ClaimResult } from "../balance/claims/claim.ts";
import { FULL_PROOF, QUICK_PROOF } from "../balance/claims/proof.ts";
import { Trial } from "../balance/claims/trial.ts";
import {
  jsonFlag,
  listFlag,
  loadTunings,
  oneOf,
  parseMode,
  seedFlag,
  setFlag,
  tuningFlag,
  wholeNumber,
  type TuningFlags,
} from "./flags.ts";
import { workersFlag } from "./lab-flags.ts";
import { formatTable, withProgressBar } from "./lab-output.ts";

const FULL_RUNS = 200;
const QUICK_RUNS = 20;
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

function formatClaims(claims: readonly ClaimResult[], runs: number, quick: boolean): string {
  const held = claims.filter((claim) => claim.holds).length;
  const verdict = `${held} of ${claims.length} claims ${quick ? "are not refuted" : "hold"}, on ${runs} runs a setup.`;
  return [...claims.map(formatClaim), verdict].join("\n");
}

async function claims(flags: ClaimsFlags): Promise<void> {
  const { seed, quick = false, runs = quick ? QUICK_RUNS : FULL_RUNS, only = CLAIM_IDS } = flags;
  const terms = { tunings: await loadTunings(flags), seed, runs, proof: quick ? QUICK_PROOF : FULL_PROOF };
  const chosen = CLAIMS.filter((claim) => only.includes(claim.id));
  const { withPool } = await import("../balance/run-pool.ts");
  const results: ClaimResult[] = [];
  await withPool(flags.workers, async (pool) => {
    for (const mode of flags.mode) {
      results.push(...(await withProgressBar((show) => checkClaims(chosen, new Trial(mode, terms, pool, show)))));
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
    .option("--runs <n>", `runs per setup (default: ${FULL_RUNS})`, wholeNumber(2, MAX_RUNS))
    .option("--quick", `play ${QUICK_RUNS} runs per setup, and fail only the claims that they rule out`)
    .addOption(seedFlag())
    .addOption(workersFlag())
    .addOption(jsonFlag())
    .action(claims);
}
