import * as Plot from "@observablehq/plot";
import type { FightFigures, StepSummary } from "../../../shared/protocol/lab-expedition.ts";
import { EXPEDITION_MOVES } from "../../../shared/protocol/names.ts";
import { percent, tenths, whole } from "../format.ts";
import { code, element, swatch, table } from "./dom.ts";
import { chart, figure, FULL_WIDTH, wholePercent, type Side } from "./figure.ts";
import type { RouteText } from "./route-text.ts";
import { COLOURS } from "./style.ts";

const HEIGHT = 240;

export const placeName = ({ step, kind, isBranch, stage }: StepSummary, text: RouteText): string =>
  stage > 0 ? text.stage(stage) : `${isBranch ? text.branch : text.kind[kind]} ${step}`;

const stepsOf = ({ summary }: Side): readonly StepSummary[] => summary.expedition?.steps ?? [];

/** Every fight that either side reached, in the route's order. */
function routeOf(sides: readonly Side[], text: RouteText): string[] {
  const steps = sides.flatMap(stepsOf).sort((a, b) => a.step - b.step || a.stage - b.stage);
  return [...new Set(steps.map((step) => placeName(step, text)))];
}

const twoLines = (name: string): string => name.replace(" ", "\n");

export function curvePlot(sides: readonly Side[], text: RouteText): HTMLElement {
  const x = (step: StepSummary): string => placeName(step, text);
  // The interval of a fight that few runs met would otherwise flatten the curve.
  const tolls = sides.flatMap(({ summary }) => summary.expedition?.fights ?? []).map(({ toll }) => toll);
  const top = 1.25 * Math.max(0.04, ...tolls);
  const marks = sides.map((side, index) => {
    const { colour, summary } = side;
    const steps = stepsOf(side);
    const dx = (index - (sides.length - 1) / 2) * 14;
    const end = (which: 0 | 1) => (step: StepSummary) => Math.max(0, step.tollInterval?.[which] ?? step.toll);
    const main = steps.filter(({ isBranch }) => !isBranch);
    return [
      Plot.dot(summary.expedition?.fights ?? [], { x, y: "toll", dx: dx + 7, r: 2, fill: colour, fillOpacity: 0.6 }),
      Plot.ruleX(steps, { x, y1: end(0), y2: end(1), dx, stroke: colour }),
      Plot.line(main, { x, y: "toll", dx, stroke: colour, strokeWidth: 2 }),
      Plot.dot(steps, { x, y: "toll", dx, r: 4.5, fill: colour }),
    ];
  });
  const plot = chart(text.curve, {
    width: FULL_WIDTH,
    height: HEIGHT + 40,
    marginLeft: 52,
    x: { type: "point", domain: routeOf(sides, text), label: null },
    y: { domain: [0, top], clamp: true, ticks: 5, tickFormat: wholePercent, grid: true, label: null },
    marks,
  });
  return figure(text.curve, text.curveNote, plot);
}

interface Measure {
  readonly title: string;
  readonly note: string;
  readonly format: (value: number) => string;
  readonly valueOf: (figures: FightFigures, runs: number) => number;
}

function columnsPlot(sides: readonly Side[], text: RouteText, { title, note, format, valueOf }: Measure): HTMLElement {
  const rows = sides.flatMap((side) =>
    stepsOf(side).map((step) => {
      const value = valueOf(step, side.summary.runs);
      return { name: placeName(step, text), colour: side.colour, value, label: format(value) };
    }),
  );
  const place = { fx: "name", x: "colour", y: "value" };
  const plot = chart(title, {
    height: HEIGHT,
    marginTop: 22,
    marginLeft: 4,
    marginRight: 4,
    marginBottom: 40,
    x: { axis: null, domain: sides.map(({ colour }) => colour), padding: 0.05 },
    y: { axis: null, domain: [0, Math.max(0.04, ...rows.map(({ value }) => value))] },
    fx: { domain: routeOf(sides, text), tickFormat: twoLines, label: null, padding: 0.2, axis: "bottom" },
    marks: [
      Plot.barY(rows, { ...place, fill: "colour" }),
      Plot.text(rows, { ...place, text: "label", dy: -9, fill: COLOURS.paper, fontSize: sides.length > 1 ? 9 : 11 }),
    ],
  });
  return figure(title, note, plot);
}

export const routeEndingsPlot = (sides: readonly Side[], text: RouteText): HTMLElement =>
  columnsPlot(sides, text, {
    title: text.endings,
    note: text.endingsNote,
    format: wholePercent,
    valueOf: ({ endings }, runs) => endings / runs,
  });

export function dodgingPlots(sides: readonly Side[], text: RouteText): HTMLElement {
  const measures: Measure[] = [
    { title: text.shots, note: text.shotsNote, format: tenths, valueOf: (step) => step.shotsPerSecond },
    { title: text.openings, note: text.openingsNote, format: tenths, valueOf: (step) => step.attacksAfterDodge ?? 0 },
  ];
  return element("div", { class: "grid" }, ...measures.map((measure) => columnsPlot(sides, text, measure)));
}

export function hitRateTable(sides: readonly Side[], text: RouteText): HTMLElement {
  const rows = EXPEDITION_MOVES.flatMap((move) =>
    sides.flatMap(({ colour, summary }) => {
      const attack = summary.expedition?.attacks[move];
      if (!attack) return [];
      const rate = percent(attack.hits / attack.made);
      const gauge = element("span", { class: "share", style: `--at: ${rate}` });
      const label = sides.length > 1 ? swatch(colour, rate) : rate;
      return [[code(move), whole(attack.made), whole(attack.hits), element("span", {}, label, gauge)]];
    }),
  );
  return figure(text.hitRates, text.hitRatesNote, table(text.hitHeadings, rows, "figures"));
}
