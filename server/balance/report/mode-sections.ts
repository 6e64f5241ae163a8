import type { CellResult } from "../../../shared/protocol/lab.ts";
import type { Mode } from "../../../shared/protocol/names.ts";
import type { Translate } from "../../../shared/text/translator.ts";
import { abilityTable, effectsNote } from "./ability-table.ts";
import { cellPlots, endingsPlot } from "./cell-plots.ts";
import { element, type Child } from "./dom.ts";
import { figure, seriesOf } from "./figure.ts";
import { hitMaps } from "./hit-maps.ts";
import { attributePlots, deathsPlot } from "./round-plots.ts";
import { curvePlot, dodgingPlots, hitRateTable, routeEndingsPlot } from "./route-plots.ts";

function abilitiesFigure({ survival, vs, abilityEffects }: CellResult, t: Translate): Child {
  if (!survival) return undefined;
  const changed =
    vs?.survival &&
    element("details", {}, element("summary", {}, t("report.vs")), abilityTable(vs.survival.abilities, undefined, t));
  const note = `${t("report.abilitiesNote")} ${effectsNote(abilityEffects, t)}`;
  return figure(t("report.abilities"), note, abilityTable(survival.abilities, abilityEffects, t), changed);
}

/** What a cell's section shows above its seeds. */
export const MODE_SECTIONS: Record<Mode, (cell: CellResult, t: Translate) => Child[]> = {
  level1: (cell, t) => [cellPlots(cell, endingsPlot(seriesOf(cell), t), t)],
  survival: (cell, t) => [
    cellPlots(cell, deathsPlot(seriesOf(cell), t), t),
    attributePlots(seriesOf(cell), t),
    abilitiesFigure(cell, t),
  ],
  expedition: (cell, t) => [
    curvePlot(seriesOf(cell), t),
    dodgingPlots(seriesOf(cell), t),
    hitMaps(cell, t),
    hitRateTable(seriesOf(cell), t),
    cellPlots(cell, routeEndingsPlot(seriesOf(cell), t), t),
  ],
};
