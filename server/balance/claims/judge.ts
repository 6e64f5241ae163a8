import { verdictOfAll, type Verdict } from "../statistics/conditions.ts";
import { looksUpTo } from "../statistics/sequential.ts";
import type { ClaimResult, ClaimTest, DesignClaim, Evidence, Finding, Look } from "./claim.ts";
import { FEWEST_RUNS, type Sampler } from "./sampler.ts";

/** The greatest chance that a false claim is said to hold, and also that a true one is said to fail. */
export const ERROR_RATE = 0.05;
/** A look at fewer runs than this would seldom decide anything, and would still take its share of the error rate. */
const FEWEST_LOOK_RUNS = 25;
/** How many of a subject's ranked tests a finding names, besides those that fail. */
const NAMED = 3;

/** Where one test stands, as of its latest look. */
interface Standing extends ClaimTest, Omit<Evidence, "condition"> {
  readonly verdict: Verdict;
  readonly runs: number;
}

const lookAt = (sampler: Sampler, runs: number): Look => ({
  runs,
  sample: (difficulty, bot, { scale = 1, ...options } = {}) =>
    sampler.sample(difficulty, bot, Math.max(FEWEST_RUNS, Math.round(runs * scale)), options),
});

function judgedOf(parts: readonly Pick<Finding, "verdict" | "runs">[]): Pick<Finding, "verdict" | "holds" | "runs"> {
  const verdict = verdictOfAll(parts.map((part) => part.verdict));
  return { verdict, holds: verdict === "holds", runs: Math.max(0, ...parts.map((part) => part.runs)) };
}

function findingOf(subject: string, standings: readonly Standing[]): Finding {
  const isRanked = standings.every(({ severity }) => severity !== undefined);
  const judged = judgedOf(standings);
  const ranked = standings.toSorted((a, b) => (b.severity ?? 0) - (a.severity ?? 0));
  const named = isRanked ? ranked.filter((each, rank) => rank < NAMED || each.verdict === "fails") : standings;
  const open = standings.filter(({ verdict }) => verdict === "undecided").length;
  const rest = isRanked && open > 0 ? [`${open} of ${standings.length} undecided`] : [];
  return { subject, ...judged, measured: [...new Set(named.map((each) => each.measured)), ...rest].join(", ") };
}

/**
 * Looks at twice as many runs each time, until the claim is decided or its budget is spent. A decided test is not looked
 * at again. If `stopped` resolves, the claim stands as it did at its last whole look.
 */
export async function judgeClaim(
  claim: DesignClaim,
  sampler: Sampler,
  stopped?: Promise<unknown>,
): Promise<ClaimResult> {
  const tests = claim.tests(sampler);
  const looks = looksUpTo(sampler.budget, FEWEST_LOOK_RUNS);
  // The tests of a claim combine as the parts of `all` do, which explains these shares.
  const errors = { holds: ERROR_RATE / looks.length, fails: ERROR_RATE / looks.length / tests.length };
  const advance = async (standing: Standing, look: Look): Promise<Standing> => {
    if (standing.verdict !== "undecided") return standing;
    const { condition, ...shown } = await standing.measure(look);
    return { ...standing, ...shown, verdict: condition(errors), runs: look.runs };
  };

  let standings = tests.map((test): Standing => ({ ...test, verdict: "undecided", runs: 0, measured: "not played" }));
  for (const runs of looks) {
    const looked = Promise.all(standings.map((standing) => advance(standing, lookAt(sampler, runs))));
    const next = await (stopped ? Promise.race([stopped.then(() => undefined), looked]) : looked);
    standings = next ?? standings;
    if (!next || judgedOf(standings).verdict !== "undecided") break;
  }

  const findings = [...new Set(tests.map(({ subject }) => subject))].map((subject) =>
    findingOf(
      subject,
      standings.filter((standing) => standing.subject === subject),
    ),
  );
  const measured = findings.map((finding) => `${finding.subject}: ${finding.measured}`).join("; ");
  const { mode } = sampler;
  return { id: claim.id, mode, ...judgedOf(findings), measured, statement: claim.statement(mode), findings };
}
