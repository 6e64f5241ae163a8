import * as Plot from "@observablehq/plot";
import type { CellResult, Comparison, VariantResult } from "../../../shared/protocol/lab.ts";
import { filesOf } from "../summary/variants.ts";
import { document, element, swatch, type Child } from "./dom.ts";
import { COLOURS, seriesColour } from "./style.ts";

/** The widths, in SVG units, of a chart that takes half the page and of one that takes all of it. */
export const HALF_WIDTH = 540;
export const FULL_WIDTH = 1100;

/** A cell's runs under one set of rules. */
export interface PlotSeries {
  readonly colour: string;
  readonly summary: VariantResult;
}

/** A tuning file's runs in a cell. */
export interface ComparedSeries extends PlotSeries {
  readonly summary: Comparison;
}

export const comparedSeriesOf = (cell: CellResult): ComparedSeries[] =>
  filesOf(cell).map((summary, index) => ({ colour: seriesColour(index + 1), summary }));

export const seriesOf = (cell: CellResult): PlotSeries[] => [
  { colour: COLOURS.own, summary: cell },
  ...comparedSeriesOf(cell),
];

/** With more series than two, the figures over their columns would collide. */
export const hasRoomForFigures = (series: readonly PlotSeries[]): boolean => series.length <= 2;

/** A folded copy of a table or a plot for each tuning file that is compared. */
export const foldedByFile = (cell: CellResult, draw: (series: ComparedSeries) => Child): HTMLElement[] =>
  comparedSeriesOf(cell).map((series) =>
    element("details", {}, element("summary", {}, swatch(series.colour, series.summary.name)), draw(series)),
  );

/** The mode, with whatever flags changed its level, tempo, hero or weapon. */
const playedName = ({ flags }: CellResult): string => flags.replace(/^--mode /, "");

export const cellName = (cell: CellResult): string => `${playedName(cell)} · ${cell.difficulty} · ${cell.bot}`;

/** Leaves out the mode when every cell shares it. */
export const shortName = (cell: CellResult, cells: readonly CellResult[]): string =>
  cells.every(({ mode }) => mode === cell.mode) ? `${cell.difficulty} · ${cell.bot}` : cellName(cell);

/** The margin that fits the longest of these axis labels. */
export const marginFor = (labels: readonly string[]): number =>
  18 + 7 * Math.max(...labels.map(({ length }) => length));

export const wholePercent = (share: number): string => `${Math.round(share * 100)}%`;

export function chart(label: string, options: Plot.PlotOptions): Element {
  const style = { fontSize: "12.5px", fontFamily: "inherit", color: COLOURS.muted };
  const svg = Plot.plot({ document, style, width: HALF_WIDTH, color: { type: "identity" }, ...options });
  // A screen reader gets the chart as one picture, and its numbers from the tables.
  for (const part of svg.querySelectorAll("[aria-label]")) part.removeAttribute("aria-label");
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", label);
  return svg;
}

export function figure(title: string, note: string, ...content: readonly Child[]): HTMLElement {
  const caption = element("figcaption", {}, element("b", {}, title), element("span", { class: "note" }, note));
  return element("figure", { class: "plate" }, caption, ...content);
}
