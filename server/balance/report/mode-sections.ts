import { MODES } from "../../../content/catalog.ts";
import type { CellResult } from "../../../shared/protocol/lab.ts";
import type { Translate, Translator } from "../../../shared/text/translator.ts";
import { abilityTable, effectsNote } from "./ability-table.ts";
import { cellPlots, endingsPlot } from "./cell-plots.ts";
import { stageName } from "./content-names.ts";
import type { Child } from "./dom.ts";
import { figure, foldedByFile, seriesOf } from "./figure.ts";
import { hitMaps } from "./hit-maps.ts";
import { attributePlots, deathsPlot } from "./round-plots.ts";
import { curvePlot, dodgingPlots, hitRateTable, routeEndingsPlot } from "./route-plots.ts";

function abilitiesFigure(cell: CellResult, t: Translate): Child {
  const { survival, abilityEffects } = cell;
  if (!survival) return undefined;
  const changed = foldedByFile(cell, ({ summary }) => abilityTable(summary.survival?.abilities ?? {}, undefined, t));
  const note = `${t("report.abilitiesNote")} ${effectsNote(abilityEffects, t)}`;
  return figure(t("report.abilities"), note, abilityTable(survival.abilities, abilityEffects, t), ...changed);
}

/** What a cell's section shows above its seeds. That depends on whether its runs had rounds, rooms or stages. */
export function modeSections(cell: CellResult, translator: Translator): Child[] {
  const { t } = translator;
  const series = seriesOf(cell);
  if (cell.survival)
    return [cellPlots(cell, deathsPlot(series, t), t), attributePlots(series, t), abilitiesFigure(cell, t)];
  if (cell.expedition) {
    return [
      curvePlot(series, t),
      dodgingPlots(series, t),
      hitMaps(cell, t),
      hitRateTable(series, t),
      cellPlots(cell, routeEndingsPlot(series, t), t),
    ];
  }
  const goals = MODES.find(cell.mode)?.level?.stages.map(({ goal }) => goal) ?? [];
  return [
    cellPlots(
      cell,
      endingsPlot(series, goals, (goal) => stageName(goal, cell, translator), t),
      t,
    ),
  ];
}
