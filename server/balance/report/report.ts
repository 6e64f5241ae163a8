import catalogues from "../../../generated/locales/report.ts";
import type { BalanceResult, CellResult } from "../../../shared/protocol/lab.ts";
import { languageTag, type Language } from "../../../shared/text/languages.ts";
import { createTranslator, type Translate, type Translator } from "../../../shared/text/translator.ts";
import { percent, whole, withInterval } from "../format.ts";
import { faultsOf, filesOf, variantsOf } from "../summary/variants.ts";
import { sum } from "../totals.ts";
import { abilityAnswer } from "./ability-answer.ts";
import { ANSWER_STYLE } from "./answer-style.ts";
import { code, element, swatch, type Child } from "./dom.ts";
import { cellName } from "./figure.ts";
import { gridPlot } from "./grid-plot.ts";
import { killAnswer } from "./kill-answer.ts";
import { modeSections } from "./mode-sections.ts";
import { differencePlot, sweepPlot, winRatePlot } from "./overview-plots.ts";
import { seedTables } from "./seeds.ts";
import { COLOURS, STYLE } from "./style.ts";
import { figuresTable, rulesInForce } from "./tables.ts";

/** In a larger report, the cells after these start folded. */
const OPEN_CELLS = 4;
/** The lab page holds the admin token and shows the report in its own origin, so the report must not run scripts. */
const NO_SCRIPTS = "default-src 'none'; style-src 'unsafe-inline'; font-src 'self'";

function faultWarning(cell: CellResult, t: Translate): Child {
  const faults = faultsOf(cell);
  if (!faults) return undefined;
  const { seed, fault = "" } = faults.first;
  const words = t("report.faults", { runs: whole(faults.runs), seed });
  return element("p", { class: "warning legend" }, `${cellName(cell)} · ${words}`, code(fault));
}

function header(result: BalanceResult, ownName: string, t: Translate): HTMLElement {
  const { cells, seed, party, latencyMs, interrupted } = result;
  const runs = sum(cells.flatMap(variantsOf).map((variant) => variant.runs));
  const partySize = party === 1 ? t("report.solo") : t("report.party", { size: party });
  const own = [t("report.own"), ownName].filter(Boolean).join(": ");
  return element(
    "header",
    {},
    element("p", { class: "brand" }, "ANCHOR"),
    element("h1", {}, t("report.title")),
    element("p", { class: "note" }, t("report.facts", { runs: whole(runs), seed, party: partySize, latencyMs })),
    interrupted && element("p", { class: "warning" }, t("report.interrupted")),
    ...cells.map((cell) => faultWarning(cell, t)),
    element("p", { class: "legend" }, swatch(COLOURS.own, own)),
    ...rulesInForce(cells, t),
  );
}

function overview(cells: readonly CellResult[], t: Translate): HTMLElement[] {
  const [first] = cells;
  if (!first) return [];
  const { sweep, grid } = first;
  const plots = [
    grid ? gridPlot(cells, grid.paths, t) : sweep ? sweepPlot(cells, sweep.path, t) : winRatePlot(cells, t),
  ];
  if (filesOf(first).length > 0) plots.push(differencePlot(cells, t));
  return [element("div", { class: "grid" }, ...plots), figuresTable(cells, t)];
}

function cellSection(cell: CellResult, isOpen: boolean, result: BalanceResult, translator: Translator): HTMLElement {
  const { t } = translator;
  const answers = [abilityAnswer(cell, translator), killAnswer(cell, result, translator)];
  const rate = `${t("report.winRate")} ${withInterval(cell.winRate, cell.winRateInterval, percent)}`;
  return element(
    "details",
    isOpen ? { open: "" } : {},
    element("summary", {}, element("h2", {}, cellName(cell)), element("span", { class: "note" }, rate)),
    element(
      "div",
      { class: "stack" },
      ...answers,
      ...modeSections(cell, translator),
      seedTables(cell, result, translator),
    ),
  );
}

/** One HTML page, with no script and nothing to fetch. `ownName` is untrusted text that names the current rules' files. */
export function renderReport(result: BalanceResult, language: Language, ownName = ""): string {
  const translator = createTranslator(language, catalogues[language]);
  const { t } = translator;
  const { cells } = result;
  const head = element(
    "head",
    {},
    element("meta", { charset: "utf-8" }),
    element("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    element("meta", { "http-equiv": "Content-Security-Policy", content: NO_SCRIPTS }),
    element("title", {}, `Anchor · ${t("report.title")}`),
    element("style", {}, STYLE, ANSWER_STYLE),
  );
  const sections = cells.map((cell, index) => cellSection(cell, index < OPEN_CELLS, result, translator));
  const body = element(
    "body",
    {},
    header(result, ownName, t),
    element("main", {}, ...overview(cells, t), ...sections),
    element("footer", {}, `${t("report.footer")} `, code("npm run -s anchor --")),
  );
  return `<!doctype html>\n${element("html", { lang: languageTag(language) }, head, body).outerHTML}\n`;
}
