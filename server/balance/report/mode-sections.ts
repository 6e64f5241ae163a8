import type { CellResult } from "../../../shared/protocol/lab.ts";
import type { Mode } from "../../../shared/protocol/names.ts";
import { abilityTable, effectsNote } from "./ability-table.ts";
import { cellPlots, endingsPlot } from "./cell-plots.ts";
import { element, type Child } from "./dom.ts";
import { figure, sidesOf } from "./figure.ts";
import { hitMaps } from "./hit-maps.ts";
import { attributePlots, deathsPlot } from "./round-plots.ts";
import { curvePlot, dodgingPlots, hitRateTable, routeEndingsPlot } from "./route-plots.ts";
import type { ReportText } from "./text.ts";

function abilitiesPlate({ survival, vs, abilityEffects }: CellResult, text: ReportText): Child {
  if (!survival) return undefined;
  const changed =
    vs?.survival &&
    element("details", {}, element("summary", {}, text.vs), abilityTable(vs.survival.abilities, undefined, text));
  const note = `${text.abilitiesNote} ${effectsNote(abilityEffects, text)}`;
  return figure(text.abilities, note, abilityTable(survival.abilities, abilityEffects, text), changed);
}

/** What a cell's section shows above its seeds. */
export const MODE_SECTIONS: Record<Mode, (cell: CellResult, text: ReportText) => Child[]> = {
  level1: (cell, text) => [cellPlots(cell, endingsPlot(sidesOf(cell), text), text)],
  survival: (cell, text) => [
    cellPlots(cell, deathsPlot(sidesOf(cell), text), text),
    attributePlots(sidesOf(cell), text),
    abilitiesPlate(cell, text),
  ],
  expedition: (cell, text) => [
    curvePlot(sidesOf(cell), text.route),
    dodgingPlots(sidesOf(cell), text.route),
    hitMaps(cell, text),
    hitRateTable(sidesOf(cell), text.route),
    cellPlots(cell, routeEndingsPlot(sidesOf(cell), text.route), text),
  ],
};
