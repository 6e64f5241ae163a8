import * as Plot from "@observablehq/plot";
import { ATTRIBUTES, type Attribute } from "../../../shared/protocol/growth.ts";
import type { RoundSummary } from "../../../shared/protocol/lab.ts";
import type { Translate } from "../../../shared/text/translator.ts";
import { element } from "./dom.ts";
import { chart, figure, hasRoomForFigures, wholePercent, type PlotSeries } from "./figure.ts";
import { COLOURS } from "./style.ts";

const HEIGHT = 260;
/** The size of each attribute's small plot. */
const SMALL = { width: 210, height: 170 };

const roundsOf = ({ summary }: PlotSeries): readonly RoundSummary[] => summary.survival?.rounds ?? [];

export function deathsPlot(series: readonly PlotSeries[], t: Translate): HTMLElement {
  const rows = series.flatMap((variant) =>
    roundsOf(variant).map(({ round, deaths }) => ({
      round,
      deaths,
      share: deaths / variant.summary.runs,
      colour: variant.colour,
    })),
  );
  const place = { fx: "round", x: "colour", y: "share" };
  const plot = chart(t("report.deaths"), {
    height: HEIGHT,
    marginLeft: 46,
    x: { axis: null, domain: series.map(({ colour }) => colour), padding: 0.05 },
    y: {
      domain: [0, Math.max(0.04, ...rows.map(({ share }) => share))],
      nice: true,
      ticks: 4,
      tickFormat: wholePercent,
      label: null,
    },
    fx: { label: null, padding: 0.2, axis: "bottom" },
    marks: [
      Plot.barY(rows, { ...place, fill: "colour" }),
      hasRoomForFigures(series)
        ? Plot.text(rows, { ...place, filter: "deaths", text: "deaths", dy: -9, fill: COLOURS.paper, fontSize: 11 })
        : null,
    ],
  });
  return figure(t("report.deaths"), t("report.deathsNote"), plot);
}

function attributePlot(name: Attribute, series: readonly PlotSeries[], t: Translate): HTMLElement {
  const last = Math.max(...series.map((variant) => roundsOf(variant).length));
  const y = (round: RoundSummary): number => round.attributes[name];
  const highest = Math.max(1, ...series.flatMap(roundsOf).map(y));
  const plot = chart(t(`report.attribute.${name}`), {
    ...SMALL,
    marginTop: 10,
    marginRight: 10,
    x: { domain: [1, Math.max(2, last)], ticks: [1, Math.ceil(last / 2), last], tickFormat: "d", label: null },
    y: { domain: [0, highest], nice: true, ticks: 4, grid: true, label: null },
    marks: series.map((variant) => [
      Plot.lineY(roundsOf(variant), { x: "round", y, stroke: variant.colour, strokeWidth: 2 }),
      Plot.dot(roundsOf(variant), { x: "round", y, fill: variant.colour, r: 2 }),
    ]),
  });
  return element("div", {}, element("p", { class: "note" }, t(`report.attribute.${name}`)), plot);
}

export function attributePlots(series: readonly PlotSeries[], t: Translate): HTMLElement {
  const plots = ATTRIBUTES.map((name) => attributePlot(name, series, t));
  return figure(t("report.attributes"), t("report.attributesNote"), element("div", { class: "multiples" }, ...plots));
}
