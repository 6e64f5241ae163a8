import {
  BASELINE,
  type AbilityEffect,
  type BalanceResult,
  type CellResult,
  type Comparison,
  type Summary,
} from "../../shared/protocol/lab.ts";
import { bracket, percent, points, tenths, whole, withInterval } from "../balance/format.ts";
import { halfWidth } from "../balance/statistics/estimate.ts";
import { comparisonsOf, faultsOf, filesOf, pointsOf, variantsOf } from "../balance/summary/variants.ts";
import { sum } from "../balance/totals.ts";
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

const formatEffect = (effect: AbilityEffect | null): string =>
  effect ? withInterval(effect.winRateDelta, effect.interval, points) : "";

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

function abilityLines(cell: CellResult): string[] {
  const { survival, abilityEffects } = cell;
  if (!abilityEffects) return [];
  const rows = Object.entries(abilityEffects.effects).map(([id, { forced, banned }]) => {
    const picks = survival?.abilities[id];
    const won = picks ? percent(picks.winRate) : "";
    return [`  ${id}`, percent(picks?.pickRate ?? 0), won, formatEffect(forced), formatEffect(banned)];
  });
  const header = [nameOf(cell), "picked", "won", "forced, in points", "banned, in points"];
  return [formatTable([header, ...rows], 1), ""];
}

export function formatBalance({ cells, simulatedSeconds, cpuSeconds }: BalanceResult): string {
  const summaries = cells.flatMap(variantsOf);
  const header = ["cell", "runs", "won", "95% interval", "seconds", "HP lost"];
  if (cells.some((cell) => comparisonsOf(cell).length > 0)) header.push("change, in points");
  const timeouts = sum(summaries.map((summary) => summary.timeouts));
  return [
    ...cells.flatMap(abilityLines),
    formatTable([header, ...cells.flatMap(rowsOf)], 1),
    "",
    ...cells.flatMap(faultLines),
    ...cells.flatMap(unmovedLines),
    ...(timeouts > 0 ? [`Runs that timed out, and count as not won: ${whole(timeouts)}.`] : []),
    ...new Set(
      cells.filter(({ flags, mode }) => flags !== `--mode ${mode}`).map((cell) => `${cell.mode}: ${formatRun(cell)}.`),
    ),
    `${whole(simulatedSeconds)} s of play in ${tenths(cpuSeconds)} s of CPU time.`,
  ].join("\n");
}
