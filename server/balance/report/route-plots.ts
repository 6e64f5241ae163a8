import * as Plot from "@observablehq/plot";
import { ATTACKS } from "../../../content/catalog.ts";
import type { FightFigures, StepSummary } from "../../../shared/protocol/lab-expedition.ts";
import type { Translate } from "../../../shared/text/translator.ts";
import { percent, tenths, whole } from "../format.ts";
import { code, element, swatch, table } from "./dom.ts";
import { chart, figure, FULL_WIDTH, hasRoomForFigures, wholePercent, type PlotSeries } from "./figure.ts";
import { COLOURS } from "./style.ts";

const HEIGHT = 240;
/** The width within which the dots of all the series stand side by side at one fight. */
const SPREAD = 56;

export const placeName = ({ step, kind, isBranch, stage }: StepSummary, t: Translate): string =>
  stage > 0
    ? `${t(`report.route.kind.${kind}`)} ${step}.${stage}`
    : `${isBranch ? t("report.route.branch") : t(`report.route.kind.${kind}`)} ${step}`;

const stepsOf = ({ summary }: PlotSeries): readonly StepSummary[] => summary.expedition?.steps ?? [];

/** Every fight that any series reached, in the route's order. */
function routeOf(series: readonly PlotSeries[], t: Translate): string[] {
  const steps = series.flatMap(stepsOf).sort((a, b) => a.step - b.step || a.stage - b.stage);
  return [...new Set(steps.map((step) => placeName(step, t)))];
}

const twoLines = (name: string): string => name.replace(" ", "\n");

export function curvePlot(series: readonly PlotSeries[], t: Translate): HTMLElement {
  const x = (step: StepSummary): string => placeName(step, t);
  // The interval of a fight that few runs met would otherwise flatten the curve.
  const tolls = series.flatMap(({ summary }) => summary.expedition?.fights ?? []).map(({ toll }) => toll);
  const top = 1.25 * Math.max(0.04, ...tolls);
  const marks = series.map((variant, index) => {
    const { colour, summary } = variant;
    const steps = stepsOf(variant);
    const dx = (index - (series.length - 1) / 2) * Math.min(14, SPREAD / series.length);
    const end = (which: 0 | 1) => (step: StepSummary) => Math.max(0, step.tollInterval?.[which] ?? step.toll);
    const main = steps.filter(({ isBranch }) => !isBranch);
    return [
      Plot.dot(summary.expedition?.fights ?? [], { x, y: "toll", dx: dx + 7, r: 2, fill: colour, fillOpacity: 0.6 }),
      Plot.ruleX(steps, { x, y1: end(0), y2: end(1), dx, stroke: colour }),
      Plot.line(main, { x, y: "toll", dx, stroke: colour, strokeWidth: 2 }),
      Plot.dot(steps, { x, y: "toll", dx, r: 4.5, fill: colour }),
    ];
  });
  const plot = chart(t("report.route.curve"), {
    width: FULL_WIDTH,
    height: HEIGHT + 40,
    marginLeft: 52,
    x: { type: "point", domain: routeOf(series, t), label: null },
    y: { domain: [0, top], clamp: true, ticks: 5, tickFormat: wholePercent, grid: true, label: null },
    marks,
  });
  return figure(t("report.route.curve"), t("report.route.curveNote"), plot);
}

interface Measure {
  readonly title: string;
  readonly note: string;
  readonly format: (value: number) => string;
  readonly valueOf: (figures: FightFigures, runs: number) => number;
}

function columnsPlot(
  series: readonly PlotSeries[],
  t: Translate,
  { title, note, format, valueOf }: Measure,
): HTMLElement {
  const rows = series.flatMap((variant) =>
    stepsOf(variant).map((step) => {
      const value = valueOf(step, variant.summary.runs);
      return { name: placeName(step, t), colour: variant.colour, value, label: format(value) };
    }),
  );
  const place = { fx: "name", x: "colour", y: "value" };
  const plot = chart(title, {
    height: HEIGHT,
    marginTop: 22,
    marginLeft: hasRoomForFigures(series) ? 4 : 46,
    marginRight: 4,
    marginBottom: 40,
    x: { axis: null, domain: series.map(({ colour }) => colour), padding: 0.05 },
    y: {
      axis: hasRoomForFigures(series) ? null : "left",
      domain: [0, Math.max(0.04, ...rows.map(({ value }) => value))],
      ticks: 4,
      tickFormat: format,
      label: null,
    },
    fx: { domain: routeOf(series, t), tickFormat: twoLines, label: null, padding: 0.2, axis: "bottom" },
    marks: [
      Plot.barY(rows, { ...place, fill: "colour" }),
      hasRoomForFigures(series)
        ? Plot.text(rows, {
            ...place,
            text: "label",
            dy: -9,
            fill: COLOURS.paper,
            fontSize: series.length > 1 ? 9 : 11,
          })
        : null,
    ],
  });
  return figure(title, note, plot);
}

export const routeEndingsPlot = (series: readonly PlotSeries[], t: Translate): HTMLElement =>
  columnsPlot(series, t, {
    title: t("report.route.endings"),
    note: t("report.route.endingsNote"),
    format: wholePercent,
    valueOf: ({ endings }, runs) => endings / runs,
  });

export function dodgingPlots(series: readonly PlotSeries[], t: Translate): HTMLElement {
  const measures: Measure[] = [
    {
      title: t("report.route.shots"),
      note: t("report.route.shotsNote"),
      format: tenths,
      valueOf: (step) => step.shotsPerSecond,
    },
    {
      title: t("report.route.openings"),
      note: t("report.route.openingsNote"),
      format: tenths,
      valueOf: (step) => step.attacksAfterDodge ?? 0,
    },
  ];
  return element("div", { class: "grid" }, ...measures.map((measure) => columnsPlot(series, t, measure)));
}

export function hitRateTable(series: readonly PlotSeries[], t: Translate): HTMLElement {
  const rows = ATTACKS.ids.flatMap((move) =>
    series.flatMap(({ colour, summary }) => {
      const attack = summary.expedition?.attacks[move];
      if (!attack) return [];
      const rate = percent(attack.hits / attack.made);
      const gauge = element("span", { class: "share", style: `--at: ${rate}` });
      const label = series.length > 1 ? swatch(colour, rate) : rate;
      return [[code(move), whole(attack.made), whole(attack.hits), element("span", {}, label, gauge)]];
    }),
  );
  const headings = (["attack", "made", "hits", "hitRate"] as const).map((id) => t(`report.route.hitHeadings.${id}`));
  return figure(t("report.route.hitRates"), t("report.route.hitRatesNote"), table(headings, rows, "figures"));
}
