import * as Plot from "@observablehq/plot";
import type { CellResult, Interval } from "../../../shared/protocol/lab.ts";
import type { Translate } from "../../../shared/text/translator.ts";
import { percent, points } from "../format.ts";
import { contains } from "../statistics/estimate.ts";
import { element, swatch } from "./dom.ts";
import {
  chart,
  comparedSeriesOf,
  figure,
  FULL_WIDTH,
  HALF_WIDTH,
  marginFor,
  shortName,
  seriesOf,
  wholePercent,
} from "./figure.ts";
import { COLOURS, seriesColour } from "./style.ts";

const ROW_HEIGHT = 44;
const SERIES_GAP = 15;
/** A label's outline hides any grid line behind it. */
const LABEL = { fontWeight: 600, stroke: COLOURS.plate, strokeWidth: 7 };

interface Whisker {
  readonly name: string;
  readonly value: number;
  readonly interval: Interval;
  /** The dot's colour, which says whose it is. The line and the figure take it too, unless they have their own. */
  readonly colour: string;
  readonly line?: string;
}

function whiskers(rows: readonly Whisker[], format: (value: number) => string, dy: number): Plot.Markish[] {
  const [x1, x2] = [(row: Whisker) => row.interval[0], (row: Whisker) => row.interval[1]];
  const text = (row: Whisker): string => format(row.value);
  const line = (row: Whisker): string => row.line ?? row.colour;
  return [
    Plot.ruleY(rows, { y: "name", x1, x2, dy, stroke: line, strokeWidth: 3, strokeOpacity: 0.6 }),
    Plot.dot(rows, { y: "name", x: "value", dy, fill: "colour", r: 4.5 }),
    Plot.text(rows, { y: "name", x: x2, dy, dx: 9, text, textAnchor: "start", fill: line, ...LABEL }),
  ];
}

/** A row for each cell, which holds a whisker for each of `sides`. */
function whiskerChart(
  title: string,
  cells: readonly CellResult[],
  sidesOf: (cell: CellResult) => Omit<Whisker, "name">[],
  format: (value: number) => string,
  options: Plot.PlotOptions,
): Element {
  const names = cells.map((cell) => shortName(cell, cells));
  const rows = cells.map((cell) => sidesOf(cell).map((side) => ({ ...side, name: shortName(cell, cells) })));
  const sides = rows[0] ?? [];
  const marks = sides.map((_, side) => {
    const dy = (side - (sides.length - 1) / 2) * SERIES_GAP;
    const ofSide = rows.flatMap((row) => row[side] ?? []);
    return whiskers(ofSide, format, dy);
  });
  return chart(title, {
    ...options,
    height: 40 + Math.max(ROW_HEIGHT, (sides.length + 1) * SERIES_GAP) * names.length,
    marginTop: 4,
    marginLeft: marginFor(names),
    marginRight: 68,
    y: { domain: names, label: null, tickSize: 0, tickPadding: 12 },
    marks: [options.marks, marks],
  });
}

export function winRatePlot(cells: readonly CellResult[], t: Translate): HTMLElement {
  const sidesOf = (cell: CellResult): Omit<Whisker, "name">[] =>
    seriesOf(cell).map(({ colour, summary }) => ({
      value: summary.winRate,
      interval: summary.winRateInterval,
      colour,
    }));
  const x = { domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], tickFormat: wholePercent, grid: true, label: null };
  const width = cells.some((cell) => seriesOf(cell).length > 1) ? HALF_WIDTH : FULL_WIDTH;
  const title = t("report.winRate");
  return figure(title, t("report.winRateNote"), whiskerChart(title, cells, sidesOf, percent, { width, x }));
}

export function differencePlot(cells: readonly CellResult[], t: Translate): HTMLElement {
  const sidesOf = (cell: CellResult): Omit<Whisker, "name">[] =>
    comparedSeriesOf(cell).map(({ colour, summary: { winRateDelta: value, interval } }) => ({
      value,
      interval,
      colour,
      line: contains(interval, 0) ? COLOURS.muted : colour,
    }));
  const tickFormat = (delta: number): string => points(delta).replace(/\.0$/, "");
  const x = { nice: true, ticks: 5, tickFormat, grid: true, label: null };
  const marks = [Plot.ruleX([0], { stroke: COLOURS.paper })];
  const title = t("report.difference");
  return figure(title, t("report.differenceNote"), whiskerChart(title, cells, sidesOf, points, { x, marks }));
}

function sweepMarks({ sweep, winRate }: CellResult, colour: string): Plot.Markish[] {
  if (!sweep) return [];
  const rows = sweep.points.map(({ value, winRate, winRateInterval: [low, high] }) => ({ value, winRate, low, high }));
  const isInRange = rows.some(({ value }) => value <= sweep.value) && rows.some(({ value }) => value >= sweep.value);
  return [
    Plot.areaY(rows, { x: "value", y1: "low", y2: "high", fill: colour, fillOpacity: 0.16 }),
    Plot.lineY(rows, { x: "value", y: "winRate", stroke: colour, strokeWidth: 2, marker: "dot" }),
    Plot.dot(isInRange ? [[sweep.value, winRate]] : [], { stroke: colour, strokeWidth: 2, r: 8 }),
  ];
}

export function sweepPlot(cells: readonly CellResult[], path: string, t: Translate): HTMLElement {
  const plot = chart(t("report.sweep", { path }), {
    width: FULL_WIDTH,
    height: 340,
    marginLeft: 48,
    x: { label: null, inset: 12 },
    y: { domain: [0, 1], ticks: 5, tickFormat: wholePercent, grid: true, label: null },
    marks: cells.map((cell, index) => sweepMarks(cell, seriesColour(index))),
  });
  const legend = element(
    "p",
    { class: "legend" },
    ...cells.map((cell, i) => swatch(seriesColour(i), shortName(cell, cells))),
  );
  return figure(t("report.sweep", { path }), t("report.sweepNote"), plot, legend);
}
