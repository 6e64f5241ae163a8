import * as Plot from "@observablehq/plot";
import { MOVE_TYPES } from "../../../content/catalog.ts";
import type { CellResult, Summary } from "../../../shared/protocol/lab.ts";
import { ERROR_BIN_MS, MOST_ERROR_MS } from "../../../shared/stats/tally.ts";
import type { Translate } from "../../../shared/text/translator.ts";
import { percent, tenths } from "../format.ts";
import { sum } from "../totals.ts";
import { element } from "./dom.ts";
import { chart, figure, hasRoomForFigures, marginFor, seriesOf, wholePercent, type PlotSeries } from "./figure.ts";
import { COLOURS } from "./style.ts";

const HEIGHT = 220;
const BAR_HEIGHT = 15;

interface Category {
  readonly name: string;
  readonly valueIn: (summary: Summary) => number;
}

const rowsOf = (series: readonly PlotSeries[], groups: readonly Category[]): { value: number }[] =>
  groups.flatMap(({ name, valueIn }) =>
    series.map(({ colour, summary }) => ({ name, colour, value: valueIn(summary) })),
  );

function columns(label: string, series: readonly PlotSeries[], groups: readonly Category[]): Element {
  const rows = rowsOf(series, groups);
  // Keeps one or two columns from filling the plot.
  const paddingOuter = Math.max(0.1, (4 - groups.length) / 2);
  const place = { fx: "name", x: "colour", y: "value" };
  return chart(label, {
    height: HEIGHT + 40,
    marginLeft: 46,
    x: { axis: null, domain: series.map(({ colour }) => colour), padding: 0.05 },
    y: { domain: [0, 1], ticks: 4, tickFormat: wholePercent, label: null },
    fx: { domain: groups.map(({ name }) => name), label: null, paddingInner: 0.25, paddingOuter, axis: "bottom" },
    marks: [
      Plot.barY(rows, { ...place, fill: "colour" }),
      Plot.text(rows, {
        ...place,
        text: ({ value }: { value: number }) => percent(value),
        dy: -9,
        fill: COLOURS.paper,
      }),
    ],
  });
}

function bars(label: string, series: readonly PlotSeries[], groups: readonly Category[], format = tenths): Element {
  const rows = rowsOf(series, groups);
  const names = groups.map(({ name }) => name);
  const place = { fy: "name", y: "colour", x: "value" };
  const text = ({ value }: { value: number }): string => format(value);
  return chart(label, {
    height: 8 + names.length * BAR_HEIGHT * Math.max(2, series.length),
    marginTop: 4,
    marginBottom: 4,
    marginLeft: marginFor(names),
    marginRight: 60,
    x: { axis: null },
    y: { axis: null, domain: series.map(({ colour }) => colour) },
    fy: { domain: names, label: null, padding: 0.2, axis: "left" },
    marks: [
      Plot.barX(rows, { ...place, fill: "colour" }),
      Plot.text(rows, { ...place, text, dx: 6, textAnchor: "start", fill: COLOURS.paper, fontSize: 11 }),
    ],
  });
}

const MOST_COLUMN_NAMES = 4;

const seenIn = (series: readonly PlotSeries[], groups: readonly Category[]): Category[] =>
  groups.filter(({ valueIn }) => series.some(({ summary }) => valueIn(summary) > 0));

export function endingsPlot(
  series: readonly PlotSeries[],
  stageGoals: readonly string[],
  nameOf: (goal: string) => string,
  t: Translate,
): HTMLElement {
  const ids = new Set([...stageGoals, ...series.flatMap(({ summary }) => Object.keys(summary.endings))]);
  const goals = [...ids].map((goal) => ({
    name: nameOf(goal),
    valueIn: ({ endings, runs }: Summary) => (endings[goal] ?? 0) / runs,
  }));
  const groups = [...seenIn(series, goals), { name: t("report.won"), valueIn: ({ winRate }: Summary) => winRate }];
  const title = t("report.endings");
  // The figures over more than two columns would run into each other, and so would the names of many stages.
  const plot =
    hasRoomForFigures(series) && groups.length <= MOST_COLUMN_NAMES
      ? columns(title, series, groups)
      : bars(title, series, groups, percent);
  return figure(title, t("report.endingsNote"), plot);
}

function damagePlot(series: readonly PlotSeries[], t: Translate): HTMLElement {
  const moves = [...MOVE_TYPES.keys()].map((name) => ({
    name,
    valueIn: ({ damageBySource }: Summary) => damageBySource[name] ?? 0,
  }));
  const totalOf = ({ valueIn }: Category): number => sum(series.map(({ summary }) => valueIn(summary)));
  const groups = seenIn(series, moves).sort((a, b) => totalOf(b) - totalOf(a));
  const content = groups.length > 0 ? bars(t("report.damage"), series, groups) : element("p", {}, t("report.noDamage"));
  return figure(t("report.damage"), t("report.damageNote"), content);
}

function hpPlot(series: readonly PlotSeries[], t: Translate): HTMLElement {
  const plot = chart(t("report.hp"), {
    height: HEIGHT,
    marginLeft: 46,
    x: { label: null, ticks: 6, tickFormat: (seconds: number) => `${seconds} s` },
    y: { domain: [0, 1], ticks: 4, tickFormat: wholePercent, grid: true, label: null },
    marks: series.map(({ colour, summary: { hp } }) => [
      Plot.areaY(hp, { x: "seconds", y1: "p10", y2: "p90", fill: colour, fillOpacity: 0.16 }),
      Plot.lineY(hp, { x: "seconds", y: "median", stroke: colour, strokeWidth: 2 }),
    ]),
  });
  return figure(t("report.hp"), t("report.hpNote"), plot);
}

function timingMarks({ colour, summary: { errorBins } }: PlotSeries): Plot.Markish[] {
  const presses = Math.max(1, sum(errorBins));
  const rows = errorBins.map((count, bin) => ({
    ms: (bin + 0.5) * ERROR_BIN_MS - MOST_ERROR_MS,
    share: count / presses,
  }));
  const shape = { x: "ms", y: "share", curve: "step" } as const;
  return [
    Plot.areaY(rows, { ...shape, fill: colour, fillOpacity: 0.16 }),
    Plot.lineY(rows, { ...shape, stroke: colour, strokeWidth: 1.5 }),
  ];
}

function timingPlot(cell: CellResult, t: Translate): HTMLElement {
  const { perfect, good, miss } = cell.grades;
  const shareOf = (count: number): string => wholePercent(count / Math.max(1, perfect + good + miss));
  // No press is more than half a beat from its beat. A song's beats vary, so it gets the whole range.
  const rangeMs = Math.min(MOST_ERROR_MS, cell.song ? Infinity : 30_000 / cell.bpm + ERROR_BIN_MS);
  const plot = chart(t("report.timing"), {
    clip: true,
    height: HEIGHT,
    marginLeft: 46,
    x: { domain: [-rangeMs, rangeMs], ticks: 5, label: null, tickFormat: (ms: number) => `${ms} ms` },
    y: { ticks: 3, tickFormat: wholePercent, grid: true, label: null },
    marks: [Plot.ruleX([0], { stroke: COLOURS.paper, strokeOpacity: 0.6 }), seriesOf(cell).map(timingMarks)],
  });
  return figure(
    t("report.timing"),
    `${t("report.timingNote")} ${t("report.grades", { perfect: shareOf(perfect), good: shareOf(good), miss: shareOf(miss) })}`,
    plot,
  );
}

/** The plots of every mode, after the one that shows where its runs end. */
export function cellPlots(cell: CellResult, endings: HTMLElement, t: Translate): HTMLElement {
  const series = seriesOf(cell);
  const plots = [endings, damagePlot(series, t), hpPlot(series, t), timingPlot(cell, t)];
  return element("div", { class: "grid" }, ...plots);
}
