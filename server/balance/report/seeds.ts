import type { BalanceResult, CellResult, ExactRun, NamedRun, VariantResult } from "../../../shared/protocol/lab.ts";
import type { Translate, Translator } from "../../../shared/text/translator.ts";
import { tenths } from "../format.ts";
import { simCommand } from "../sim-command.ts";
import { pointsOf } from "../summary/variants.ts";
import { stageName } from "./content-names.ts";
import { code, element, swatch, table, type Child } from "./dom.ts";
import { comparedSeriesOf } from "./figure.ts";
import { COLOURS } from "./style.ts";

/** The lab page turns this into a button that opens the run. */
export const seedToWatch = (run: ExactRun, t: Translate): HTMLElement =>
  element(
    "span",
    { "data-run": JSON.stringify(run), "data-label": t("report.watch", { seed: run.seed }) },
    `${run.seed}`,
  );

export function seedTables(cell: CellResult, { party, latencyMs }: BalanceResult, translator: Translator): HTMLElement {
  const { t } = translator;
  const { mode, difficulty, bot } = cell;

  const row = (label: string, colour: string, { tuning }: VariantResult, named: NamedRun): Child[] => {
    const { seed, outcome, seconds, goal, round, room } = named;
    const run: ExactRun = { mode, difficulty, bot, party, latencyMs, seed, tuning };
    return [
      swatch(colour, label),
      seedToWatch(run, t),
      t(`report.outcome.${outcome}`, {
        seconds: tenths(seconds),
        goal: round ? t("report.round", { round }) : (room ?? stageName(goal, cell, translator)),
      }),
      code(simCommand(run, cell.flags)),
    ];
  };
  const ranked = (colour: string, summary: VariantResult, prefix = ""): Child[][] =>
    (["worst", "median", "best"] as const).map((rank) =>
      row(prefix + t(`report.${rank}`), colour, summary, summary.seeds[rank]),
    );

  const changed = comparedSeriesOf(cell).flatMap(({ colour, summary }) => {
    const { name, turned } = summary;
    const pair = turned && [
      row(`${name} · ${t("report.before")}`, COLOURS.own, cell, turned.before),
      row(`${name} · ${t("report.after")}`, colour, summary, turned.after),
    ];
    return [...ranked(colour, summary, `${name} · `), ...(pair ?? [])];
  });
  const headings = (["run", "seed", "result", "command"] as const).map((id) => t(`report.seedHeadings.${id}`));
  const swept = pointsOf(cell).flatMap((point) => ranked(COLOURS.vs, point, `${point.name} · `));
  return element(
    "div",
    { class: "plate" },
    element("h3", {}, t("report.seeds")),
    table(headings, [...ranked(COLOURS.own, cell), ...changed], "seeds"),
    swept.length > 0 &&
      element("details", {}, element("summary", {}, t("report.sweepSeeds")), table(headings, swept, "seeds")),
  );
}
