import type { Mode } from "../../shared/protocol/names.ts";
import type { ClaimResult } from "../balance/claims/claim.ts";
import { ERROR_RATE } from "../balance/claims/judge.ts";
import type { Verdict } from "../balance/statistics/conditions.ts";
import { formatTable } from "./lab-output.ts";

export type Runs = Partial<Record<Mode, number>>;

const LABELS: Record<Verdict, string> = { holds: "holds", fails: "FAILS", undecided: "undecided" };
const MARKS: Record<Verdict, string> = { holds: " ", fails: "✗", undecided: "?" };
const LABEL_WIDTH = LABELS.undecided.length;

export const listRuns = (runs: Runs): string =>
  Object.entries(runs)
    .map(([mode, count]) => `${count} in ${mode}`)
    .join(", ");

function formatClaim({ id, mode, verdict, statement, findings }: ClaimResult): string {
  const rows = findings.map((each) => [MARKS[each.verdict].padStart(LABEL_WIDTH - 1), each.subject, each.measured]);
  return `${LABELS[verdict].padEnd(LABEL_WIDTH)} ${id} (${mode}): ${statement}\n${formatTable(rows, 3)}\n`;
}

export function formatClaims(claims: readonly ClaimResult[], runs: Runs): string {
  const count = (verdict: Verdict): number => claims.filter((claim) => claim.verdict === verdict).length;
  return [
    ...claims.map(formatClaim),
    `${count("holds")} of ${claims.length} claims hold. Failed: ${count("fails")}. Undecided: ${count("undecided")}.`,
    `Each verdict is wrong at most ${ERROR_RATE * 100}% of the time. The most runs for a setup: ${listRuns(runs)}.`,
    ...(count("undecided") > 0 ? ["An undecided claim has too few runs to tell. A larger --runs may decide it."] : []),
  ].join("\n");
}
