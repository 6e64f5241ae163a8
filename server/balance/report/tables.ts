import type { CellResult, Comparison, Interval, Summary } from "../../../shared/protocol/lab.ts";
import type { Translate } from "../../../shared/text/translator.ts";
import { bracket, percent, points, tenths, whole } from "../format.ts";
import { comparisonsOf, filesOf, pointsOf } from "../summary/variants.ts";
import { code, element, swatch, table, type Child } from "./dom.ts";
import { cellName, comparedSeriesOf } from "./figure.ts";
import { COLOURS } from "./style.ts";

export const estimate = (value: number, interval: Interval | null, format: typeof percent): HTMLElement =>
  element("span", {}, `${format(value)} `, element("span", { class: "interval" }, bracket(interval, format)));

const figuresOf = (summary: Summary): Child[] => [
  whole(summary.runs),
  estimate(summary.winRate, summary.winRateInterval, percent),
  whole(summary.timeouts),
  estimate(summary.meanSeconds, summary.meanSecondsInterval, tenths),
  estimate(summary.meanDamageTaken, summary.meanDamageTakenInterval, whole),
];

const comparedRow = (colour: string, comparison: Comparison): Child[] => [
  swatch(colour, comparison.name),
  ...figuresOf(comparison),
  estimate(comparison.winRateDelta, comparison.interval, points),
];

export function figuresTable(cells: readonly CellResult[], t: Translate): HTMLElement {
  const isCompared = cells.some((cell) => comparisonsOf(cell).length > 0);
  const rows = cells.flatMap((cell) => [
    [swatch(COLOURS.own, cellName(cell)), ...figuresOf(cell), ...(isCompared ? [""] : [])],
    ...comparedSeriesOf(cell).map(({ colour, summary }) => comparedRow(colour, summary)),
    ...pointsOf(cell).map((point) => comparedRow(COLOURS.vs, point)),
  ]);
  const columns = ["cell", "runs", "won", "timeouts", "seconds", "hpLost", "change"] as const;
  const headings = columns.slice(0, isCompared ? undefined : -1).map((id) => t(`report.figureHeadings.${id}`));
  return element(
    "section",
    { class: "plate" },
    element("h2", {}, t("report.figures")),
    table(headings, rows, "figures"),
  );
}

const changesIn = (comparison: Comparison | undefined): string[] =>
  comparison?.changes.map(({ path, from, to }) => `${path} ${from} → ${to}`) ?? [];

const settingsIn = ({ tuning }: CellResult): string[] =>
  Object.entries(tuning).map(([path, value]) => `${path} = ${value}`);

/**
 * Lists each distinct line once. A line that does not apply to every cell names the difficulties that it applies to.
 */
function listAcross(cells: readonly CellResult[], linesOf: (cell: CellResult) => string[]): HTMLElement[] {
  const lines = cells.map(linesOf);
  return [...new Set(lines.flat())].map((line) => {
    const holders = cells.filter((_, index) => lines[index]?.includes(line));
    const scope = [...new Set(holders.map((cell) => cell.difficulty))].join(", ");
    return code(holders.length === cells.length ? line : `${line} (${scope})`);
  });
}

export function rulesInForce(cells: readonly CellResult[], t: Translate): Child[] {
  const settings = listAcross(cells, settingsIn);
  const line = (title: Child, items: readonly Child[]): HTMLElement =>
    element("p", { class: "legend" }, element("b", {}, title), ...items);
  const files = cells.slice(0, 1).flatMap(comparedSeriesOf);
  return [
    settings.length > 0 && line(t("report.tuned"), settings),
    ...files.map(({ colour, summary }, index) => {
      const changes = listAcross(cells, (cell) => changesIn(filesOf(cell)[index]));
      return line(swatch(colour, summary.name), changes.length > 0 ? changes : [t("report.noChanges")]);
    }),
  ];
}
