import * as Plot from "@observablehq/plot";
import { BASELINE, type CellResult, type GridPoint, type RuleValues } from "../../../shared/protocol/lab.ts";
import type { Translate } from "../../../shared/text/translator.ts";
import { percent, points, withInterval } from "../format.ts";
import { contains } from "../statistics/estimate.ts";
import { element } from "./dom.ts";
import { chart, figure, FULL_WIDTH, HALF_WIDTH, marginFor, shortName, wholePercent } from "./figure.ts";
import { COLOURS } from "./style.ts";

const ROW_HEIGHT = 44;
/** A map with more columns than this takes the page's whole width. */
const MOST_COLUMNS_AT_HALF = 9;
/** Above this win rate a square is light, so its text is dark. */
const LIGHT_FROM = 0.55;

const settingsAt = (values: RuleValues, paths: readonly string[]): string =>
  paths.map((path) => `${path} = ${values[path]}`).join(", ");

/** A square for each point, coloured by its win rate. Every map has the same scale, so that they can be compared. */
function heatMap(title: string, squares: readonly GridPoint[], across: string, up: string, isWide: boolean): Element {
  const along = (path: string) => (point: GridPoint) => point.values[path] ?? NaN;
  const valuesOf = (path: string): number[] => [...new Set(squares.map(along(path)))].sort((a, b) => a - b);
  const place = { x: along(across), y: along(up) };
  const ink = ({ winRate }: GridPoint): number => Number(winRate > LIGHT_FROM);
  const label = { ...place, fill: (point: GridPoint) => [COLOURS.paper, COLOURS.floor][ink(point)] };
  const clear = squares.filter(({ interval }) => !contains(interval, 0));
  const own = squares.filter(({ sameAs }) => sameAs === BASELINE);
  const tip = ({ name, winRate, winRateInterval }: GridPoint): string =>
    `${name}: ${withInterval(winRate, winRateInterval, percent)}`;
  const axis = { tickFormat: String, tickSize: 0 } as const;
  return chart(title, {
    width: isWide ? FULL_WIDTH : HALF_WIDTH,
    height: 74 + ROW_HEIGHT * valuesOf(up).length,
    marginTop: 26,
    marginRight: 4,
    marginBottom: 48,
    marginLeft: marginFor(valuesOf(up).map(String)),
    padding: 0.04,
    x: { ...axis, domain: valuesOf(across), label: across, labelAnchor: "center", labelOffset: 42 },
    y: { ...axis, domain: valuesOf(up).reverse(), label: up, labelAnchor: "top" },
    color: { type: "linear", scheme: "viridis", domain: [0, 1] },
    marks: [
      Plot.cell(squares, { ...place, fill: "winRate", title: tip }),
      Plot.cell(own, { ...place, stroke: COLOURS.floor, strokeWidth: 8 }),
      Plot.cell(own, { ...place, stroke: COLOURS.paper, strokeWidth: 3 }),
      Plot.text(squares, {
        ...label,
        text: ({ winRate }: GridPoint) => wholePercent(winRate),
        dy: -6,
        fontWeight: 700,
      }),
      Plot.text(clear, { ...label, text: ({ winRateDelta }: GridPoint) => points(winRateDelta), dy: 10, fontSize: 11 }),
    ],
  });
}

/** The first two rules span a map. There is one for each cell, and for each combination of any further rules' values. */
export function gridPlot(cells: readonly CellResult[], paths: readonly string[], t: Translate): HTMLElement {
  const [across = "", up = "", ...others] = paths;
  const all = cells.flatMap((cell) => cell.grid?.points ?? []);
  const isWide = new Set(cells[0]?.grid?.points.map(({ values }) => values[across])).size > MOST_COLUMNS_AT_HALF;
  const maps = cells.flatMap((cell) => {
    const squares = cell.grid?.points ?? [];
    return [...new Set(squares.map(({ values }) => settingsAt(values, others)))].map((settings) => {
      const title = [shortName(cell, cells), settings].filter(Boolean).join(" · ");
      const slice = squares.filter(({ values }) => settingsAt(values, others) === settings);
      return element("div", {}, element("h3", {}, title), heatMap(title, slice, across, up, isWide));
    });
  });
  const notes = [t("report.gridNote"), all.some(({ sameAs }) => sameAs === BASELINE) && t("report.gridOwn")];
  return figure(
    t("report.sweep", { path: paths.join(" × ") }),
    notes.filter(Boolean).join(" "),
    element("div", { class: isWide ? "heat wide" : "heat" }, ...maps),
  );
}
