import {
  BASELINE,
  type BalanceResult,
  type CellResult,
  type Comparison,
  type Summary,
} from "../../shared/protocol/lab.ts";
import { bracket, percent, points, tenths, whole, withInterval } from "../balance/format.ts";
import { halfWidth } from "../balance/statistics/estimate.ts";
import { comparisonsOf, faultsOf, filesOf, pointsOf, variantsOf } from "../balance/summary/variants.ts";
import { sum } from "../balance/totals.ts";
import { abilityAnswer, abilityTable } from "./ability-answer.ts";
import { damageTables, killAnswer, type NamedSummary } from "./kill-answer.ts";
import { formatTable } from "./lab-output.ts";
import { formatRun } from "./run-flags.ts";

/** A file's name may hold line breaks and terminal escapes. */
const printable = (name: string): string => name.replace(/\p{Cc}/gu, "?");

function figures(summary: Summary): string[] {
  const { runs, winRate, winRateInterval, meanSeconds, meanSecondsInterval: interval, meanDamageTaken } = summary;
  const seconds = tenths(meanSeconds) + (interval ? ` ± ${tenths(halfWidth(interval))}` : "");
  return [whole(runs), percent(winRate), bracket(winRateInterval, percent), seconds, whole(meanDamageTaken)];
}

const comparedRow = (label: string, comparison: Comparison): string[] => [
  `  ${printable(label)}`,
  ...figures(comparison),
  comparison.sameAs === BASELINE ? "same rules" : withInterval(comparison.winRateDelta, comparison.interval, points),
];

const nameOf = ({ mode, difficulty, bot }: CellResult): string => `${mode} ${difficulty} ${printable(bot)}`;

const rowsOf = (cell: CellResult): string[][] => [
  [nameOf(cell), ...figures(cell)],
  ...filesOf(cell).map((file) => comparedRow(cell.vs ? "with --vs" : `with ${file.name}`, file)),
  ...pointsOf(cell).map((point) => comparedRow(point.name, point)),
];

const isUnmoved = ({ gained, forfeited, secondsDelta, damageTakenDelta }: Comparison): boolean =>
  gained + forfeited === 0 && !secondsDelta && !damageTakenDelta;

/** Names the changes that changed no run. An interval cannot tell an unused rule from one with too few runs. */
function unmovedLines(cell: CellResult): string[] {
  const changes = comparisonsOf(cell).filter(({ sameAs }) => sameAs !== BASELINE);
  const unmoved = changes.filter(isUnmoved);
  const isAll = unmoved.length > 0 && unmoved.length === changes.length;
  const subjects = cell.comparisons ? unmoved.map(({ name }) => printable(name)) : isAll ? ["the change"] : [];
  return subjects.map(
    (subject) => `${nameOf(cell)}: ${subject} moved no outcome, time or damage. These runs may not use its rules.`,
  );
}

function faultLines(cell: CellResult): string[] {
  const faults = faultsOf(cell);
  if (!faults) return [];
  const { seed, fault = "" } = faults.first;
  return [
    `${nameOf(cell)}: runs that the bot's own error ended, and count as lost: ${whole(faults.runs)}. The first, on seed ${seed}: ${printable(fault)}`,
  ];
}

/** A cell's own runs, and those under each other set of rules, with what to call them. */
const namedSummaries = (cell: CellResult): NamedSummary[] => [
  { name: nameOf(cell), summary: cell },
  ...comparisonsOf(cell)
    .filter(({ sameAs }) => sameAs === undefined)
    .map((summary) => ({ name: `${nameOf(cell)}, with ${printable(summary.name)}`, summary })),
];

export function formatBalance({ cells, simulatedSeconds, cpuSeconds }: BalanceResult, listsDamage = false): string {
  const summaries = cells.flatMap(variantsOf);
  const header = ["cell", "runs", "won", "95% interval", "seconds", "HP lost"];
  if (cells.some((cell) => comparisonsOf(cell).length > 0)) header.push("change, in points");
  const timeouts = sum(summaries.map((summary) => summary.timeouts));
  return [
    ...(listsDamage ? cells.flatMap(namedSummaries).flatMap(damageTables) : []),
    ...cells.flatMap((cell) => abilityTable(nameOf(cell), cell)),
    formatTable([header, ...cells.flatMap(rowsOf)], 1),
    "",
    ...(listsDamage ? [] : killAnswer(cells.map((cell) => ({ name: nameOf(cell), summary: cell })))),
    ...cells.flatMap((cell) => abilityAnswer(nameOf(cell), cell)),
    ...cells.flatMap(faultLines),
    ...cells.flatMap(unmovedLines),
    ...(timeouts > 0 ? [`Runs that timed out, and count as not won: ${whole(timeouts)}.`] : []),
    ...new Set(
      cells.filter(({ flags, mode }) => flags !== `--mode ${mode}`).map((cell) => `${cell.mode}: ${formatRun(cell)}.`),
    ),
    `${whole(simulatedSeconds)} s of play in ${tenths(cpuSeconds)} s of CPU time.`,
  ].join("\n");
}
