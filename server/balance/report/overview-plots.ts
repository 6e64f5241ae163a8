import * as Plot from "@observablehq/plot";
import type { CellResult, Interval } from "../../../shared/protocol/lab.ts";
import type { Translate } from "../../../shared/text/translator.ts";
import { percent, points } from "../format.ts";
import { contains } from "../statistics/estimate.ts";
import { element, swatch } from "./dom.ts";
import { chart, figure, FULL_WIDTH, HALF_WIDTH, marginFor, shortName, seriesOf, wholePercent } from "./figure.ts";
import { COLOURS, SERIES_COLOURS } from "./style.ts";

const ROW_HEIGHT = 44;
const SERIES_GAP = 15;
/** A label's outline hides any grid line behind it. */
const LABEL = { fontWeight: 600, stroke: COLOURS.plate, strokeWidth: 7 };

interface Whisker {
  readonly name: string;
  readonly value: number;
  readonly interval: Interval;
  readonly colour: string;
}

function whiskers(rows: readonly Whisker[], format: (value: number) => string, dy = 0): Plot.Markish[] {
  const [x1, x2] = [(row: Whisker) => row.interval[0], (row: Whisker) => row.interval[1]];
  const text = (row: Whisker): string => format(row.value);
  return [
    Plot.ruleY(rows, { y: "name", x1, x2, dy, stroke: "colour", strokeWidth: 3, strokeOpacity: 0.6 }),
    Plot.dot(rows, { y: "name", x: "value", dy, fill: "colour", r: 4.5 }),
    Plot.text(rows, { y: "name", x: x2, dy, dx: 9, text, textAnchor: "start", fill: "colour", ...LABEL }),
  ];
}

function rowsOf(cells: readonly CellResult[]): Plot.PlotOptions {
  const names = cells.map((cell) => shortName(cell, cells));
  const height = 40 + ROW_HEIGHT * names.length;
  const y = { domain: names, label: null, tickSize: 0, tickPadding: 12 };
  return { height, marginTop: 4, marginLeft: marginFor(names), marginRight: 68, y };
}

export function winRatePlot(cells: readonly CellResult[], t: Translate): HTMLElement {
  const isPaired = cells.some((cell) => cell.vs);
  const marks = (isPaired ? [-SERIES_GAP / 2, SERIES_GAP / 2] : [0]).map((dy, side) => {
    const rows = cells.flatMap((cell) =>
      seriesOf(cell)
        .slice(side, side + 1)
        .map(({ colour, summary }) => ({
          name: shortName(cell, cells),
          value: summary.winRate,
          interval: summary.winRateInterval,
          colour,
        })),
    );
    return whiskers(rows, percent, dy);
  });
  const x = { domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], tickFormat: wholePercent, grid: true, label: null };
  const width = isPaired ? HALF_WIDTH : FULL_WIDTH;
  return figure(
    t("report.winRate"),
    t("report.winRateNote"),
    chart(t("report.winRate"), { ...rowsOf(cells), width, x, marks }),
  );
}

export function differencePlot(cells: readonly CellResult[], t: Translate): HTMLElement {
  const rows = cells.flatMap((cell) => {
    if (!cell.vs) return [];
    const { winRateDelta: value, interval } = cell.vs;
    return [
      { name: shortName(cell, cells), value, interval, colour: contains(interval, 0) ? COLOURS.muted : COLOURS.vs },
    ];
  });
  const tickFormat = (delta: number): string => points(delta).replace(/\.0$/, "");
  const x = { nice: true, ticks: 5, tickFormat, grid: true, label: null };
  const marks = [Plot.ruleX([0], { stroke: COLOURS.paper }), whiskers(rows, points)];
  return figure(
    t("report.difference"),
    t("report.differenceNote"),
    chart(t("report.difference"), { ...rowsOf(cells), x, marks }),
  );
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
  const colourOf = (index: number): string => SERIES_COLOURS[index % SERIES_COLOURS.length] ?? COLOURS.own;
  const plot = chart(t("report.sweep", { path }), {
    width: FULL_WIDTH,
    height: 340,
    marginLeft: 48,
    x: { label: null, inset: 12 },
    y: { domain: [0, 1], ticks: 5, tickFormat: wholePercent, grid: true, label: null },
    marks: cells.map((cell, index) => sweepMarks(cell, colourOf(index))),
  });
  const legend = element(
    "p",
    { class: "legend" },
    ...cells.map((cell, i) => swatch(colourOf(i), shortName(cell, cells))),
  );
  return figure(t("report.sweep", { path }), t("report.sweepNote"), plot, legend);
}
