import type { BalanceResult, CellResult, ReportLanguage } from "../../../shared/protocol/lab.ts";
import { percent, whole, withInterval } from "../format.ts";
import { variantsOf } from "../summary/variants.ts";
import { sum } from "../totals.ts";
import { code, element, swatch } from "./dom.ts";
import { cellName } from "./figure.ts";
import { MODE_SECTIONS } from "./mode-sections.ts";
import { differencePlot, sweepPlot, winRatePlot } from "./overview-plots.ts";
import { seedTables } from "./seeds.ts";
import { COLOURS, STYLE } from "./style.ts";
import { figuresTable, rulesInForce } from "./tables.ts";
import { REPORT_TEXT, type ReportText } from "./text.ts";

/** In a larger report, the cells after these start folded. */
const OPEN_CELLS = 4;
/** The lab page, which holds the admin token, shows the report in its own origin and lends it fonts. */
const NO_SCRIPTS = "default-src 'none'; style-src 'unsafe-inline'; font-src 'self'";

/** What the two sets of rules are called, such as the names of their files. Untrusted text. */
export interface Labels {
  readonly own?: string | undefined;
  readonly vs?: string | undefined;
}

function header(result: BalanceResult, labels: Labels, text: ReportText): HTMLElement {
  const { cells, seed, party, latencyMs, interrupted } = result;
  const runs = sum(cells.flatMap(variantsOf).map((variant) => variant.runs));
  const key = (side: keyof Labels): HTMLElement =>
    swatch(COLOURS[side], labels[side] ? `${text[side]}: ${labels[side]}` : text[side]);
  return element(
    "header",
    {},
    element("p", { class: "brand" }, "ANCHOR"),
    element("h1", {}, text.title),
    element("p", { class: "note" }, text.facts(whole(runs), seed, party, latencyMs)),
    interrupted && element("p", { class: "warning" }, text.interrupted),
    element("p", { class: "legend" }, key("own"), cells.some((cell) => cell.vs) && key("vs")),
    ...rulesInForce(cells, text),
  );
}

function overview(cells: readonly CellResult[], text: ReportText): HTMLElement[] {
  const [first] = cells;
  if (!first) return [];
  const plots = first.sweep ? [sweepPlot(cells, first.sweep.path, text)] : [winRatePlot(cells, text)];
  if (first.vs) plots.push(differencePlot(cells, text));
  return [element("div", { class: "grid" }, ...plots), figuresTable(cells, text)];
}

function cellSection(cell: CellResult, isOpen: boolean, result: BalanceResult, text: ReportText): HTMLElement {
  const rate = `${text.winRate} ${withInterval(cell.winRate, cell.winRateInterval, percent)}`;
  return element(
    "details",
    isOpen ? { open: "" } : {},
    element("summary", {}, element("h2", {}, cellName(cell)), element("span", { class: "note" }, rate)),
    element("div", { class: "stack" }, ...MODE_SECTIONS[cell.mode](cell, text), seedTables(cell, result, text)),
  );
}

/** One HTML page, with no script and nothing to fetch. */
export function renderReport(result: BalanceResult, language: ReportLanguage, labels: Labels = {}): string {
  const text = REPORT_TEXT[language];
  const { cells } = result;
  const head = element(
    "head",
    {},
    element("meta", { charset: "utf-8" }),
    element("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    element("meta", { "http-equiv": "Content-Security-Policy", content: NO_SCRIPTS }),
    element("title", {}, `Anchor · ${text.title}`),
    element("style", {}, STYLE),
  );
  const sections = cells.map((cell, index) => cellSection(cell, index < OPEN_CELLS, result, text));
  const body = element(
    "body",
    {},
    header(result, labels, text),
    element("main", {}, ...overview(cells, text), ...sections),
    element("footer", {}, `${text.footer} `, code("npm run -s anchor --")),
  );
  return `<!doctype html>\n${element("html", { lang: text.tag }, head, body).outerHTML}\n`;
}
