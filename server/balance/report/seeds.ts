import type { BalanceResult, CellResult, ExactRun, NamedRun, VariantResult } from "../../../shared/protocol/lab.ts";
import type { Translate } from "../../../shared/text/translator.ts";
import { tenths } from "../format.ts";
import { code, element, swatch, table, type Child } from "./dom.ts";
import { COLOURS } from "./style.ts";

/** The command that repeats a run. It needs no tuning file, because every changed rule is a `--set` flag. */
function simCommand({ difficulty, bot, party, latencyMs, seed, tuning }: ExactRun, flags: string): string {
  return [
    `anchor-game sim ${flags} --difficulty ${difficulty} --bot ${bot} --seed ${seed}`,
    ...(party > 1 ? [`--party ${party}`] : []),
    ...(latencyMs > 0 ? [`--latency ${latencyMs}`] : []),
    ...Object.entries(tuning).map(([path, value]) => `--set ${path}=${value}`),
  ].join(" ");
}

export function seedTables(cell: CellResult, { party, latencyMs }: BalanceResult, t: Translate): HTMLElement {
  const { mode, difficulty, bot, vs, sweep } = cell;

  const row = (label: string, colour: string, { tuning }: VariantResult, named: NamedRun): Child[] => {
    const { seed, outcome, seconds, goal, round, room } = named;
    const run: ExactRun = { mode, difficulty, bot, party, latencyMs, seed, tuning };
    return [
      swatch(colour, label),
      // The lab page turns this into a button that opens the run.
      element("span", { "data-run": JSON.stringify(run), "data-label": t("report.watch", { seed }) }, String(seed)),
      t(`report.outcome.${outcome}`, {
        seconds: tenths(seconds),
        goal: round ? t("report.round", { round }) : (room ?? goal),
      }),
      code(simCommand(run, cell.flags)),
    ];
  };
  const ranked = (colour: string, summary: VariantResult, prefix = ""): Child[][] =>
    (["worst", "median", "best"] as const).map((rank) =>
      row(prefix + t(`report.${rank}`), colour, summary, summary.seeds[rank]),
    );

  const changed = vs ? ranked(COLOURS.vs, vs, `${t("report.vs")} · `) : [];
  const turned = vs?.turned
    ? [
        row(t("report.before"), COLOURS.own, cell, vs.turned.before),
        row(t("report.after"), COLOURS.vs, vs, vs.turned.after),
      ]
    : [];
  const headings = (["run", "seed", "result", "command"] as const).map((id) => t(`report.seedHeadings.${id}`));
  const swept = sweep?.points.flatMap((summary) => ranked(COLOURS.vs, summary, `${sweep.path} = ${summary.value} · `));
  return element(
    "div",
    { class: "plate" },
    element("h3", {}, t("report.seeds")),
    table(headings, [...ranked(COLOURS.own, cell), ...changed, ...turned], "seeds"),
    swept && element("details", {}, element("summary", {}, t("report.sweepSeeds")), table(headings, swept, "seeds")),
  );
}
