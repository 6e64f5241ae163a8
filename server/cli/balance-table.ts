import type { AbilityEffect, BalanceResult, CellResult, Comparison, Summary } from "../../shared/protocol/lab.ts";
import { bracket, percent, points, tenths, whole, withInterval } from "../balance/format.ts";
import { halfWidth } from "../balance/statistics/estimate.ts";
import { variantsOf } from "../balance/summary/variants.ts";
import { sum } from "../balance/totals.ts";
import { formatTable } from "./lab-output.ts";
import { formatRun } from "./run-flags.ts";

function figures(summary: Summary): string[] {
  const { runs, winRate, winRateInterval, meanSeconds, meanSecondsInterval: interval, meanDamageTaken } = summary;
  const seconds = tenths(meanSeconds) + (interval ? ` ± ${tenths(halfWidth(interval))}` : "");
  return [whole(runs), percent(winRate), bracket(winRateInterval, percent), seconds, whole(meanDamageTaken)];
}

const comparedRow = (label: string, comparison: Comparison): string[] => [
  `  ${label}`,
  ...figures(comparison),
  withInterval(comparison.winRateDelta, comparison.interval, points),
];

const nameOf = ({ mode, difficulty, bot }: CellResult): string => `${mode} ${difficulty} ${bot}`;

function rowsOf(cell: CellResult): string[][] {
  const { vs, sweep } = cell;
  return [
    [nameOf(cell), ...figures(cell)],
    ...(vs ? [comparedRow("with --vs", vs)] : []),
    ...(sweep?.points.map((point) => comparedRow(`${sweep.path}=${point.value}`, point)) ?? []),
  ];
}

const formatEffect = (effect: AbilityEffect | null): string =>
  effect ? withInterval(effect.winRateDelta, effect.interval, points) : "";

/** Whether a change of rules changed no run. An interval cannot tell an unused rule from one with too few runs. */
function isUnmoved({ vs, sweep }: CellResult): boolean {
  const changes = vs ? [vs] : sweep?.points;
  return !!changes?.every((each) => each.gained + each.forfeited === 0 && !each.secondsDelta && !each.damageTakenDelta);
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
  if (summaries.length > cells.length) header.push("change, in points");
  const timeouts = sum(summaries.map((summary) => summary.timeouts));
  return [
    ...cells.flatMap(abilityLines),
    formatTable([header, ...cells.flatMap(rowsOf)], 1),
    "",
    ...cells
      .filter(isUnmoved)
      .map((cell) => `${nameOf(cell)}: the change moved no outcome, time or damage. These runs may not use its rules.`),
    ...(timeouts > 0 ? [`Runs that timed out, and count as not won: ${whole(timeouts)}.`] : []),
    ...new Set(
      cells.filter(({ flags, mode }) => flags !== `--mode ${mode}`).map((cell) => `${cell.mode}: ${formatRun(cell)}.`),
    ),
    `${whole(simulatedSeconds)} s of play in ${tenths(cpuSeconds)} s of CPU time.`,
  ].join("\n");
}
