import type { BalanceResult, CellResult, ExactRun, NamedRun, VariantResult } from "../../../shared/protocol/lab.ts";
import { tenths } from "../format.ts";
import { code, element, swatch, table, type Child } from "./dom.ts";
import { COLOURS } from "./style.ts";
import type { ReportText } from "./text.ts";

/** It needs no file: every rule that differs from the game's own is spelt out. */
function simCommand({ mode, difficulty, bot, party, latencyMs, seed, tuning }: ExactRun): string {
  return [
    `anchor-game sim --mode ${mode} --difficulty ${difficulty} --bot ${bot} --seed ${seed}`,
    ...(party > 1 ? [`--party ${party}`] : []),
    ...(latencyMs > 0 ? [`--latency ${latencyMs}`] : []),
    ...Object.entries(tuning).map(([path, value]) => `--set ${path}=${value}`),
  ].join(" ");
}

export function seedTables(cell: CellResult, { party, latencyMs }: BalanceResult, text: ReportText): HTMLElement {
  const { mode, difficulty, bot, vs, sweep } = cell;

  const row = (label: string, colour: string, { tuning }: VariantResult, named: NamedRun): Child[] => {
    const { seed, outcome, seconds, goal, round, room } = named;
    const run: ExactRun = { mode, difficulty, bot, party, latencyMs, seed, tuning };
    return [
      swatch(colour, label),
      // The lab page turns this into a button that opens the run.
      element("span", { "data-run": JSON.stringify(run), "data-label": text.watch(seed) }, String(seed)),
      text.outcome[outcome](tenths(seconds), round ? text.round(round) : (room ?? goal)),
      code(simCommand(run)),
    ];
  };
  const ranked = (colour: string, summary: VariantResult, prefix = ""): Child[][] =>
    (["worst", "median", "best"] as const).map((rank) =>
      row(prefix + text[rank], colour, summary, summary.seeds[rank]),
    );

  const changed = vs ? ranked(COLOURS.vs, vs, `${text.vs} · `) : [];
  const turned = vs?.turned
    ? [row(text.before, COLOURS.own, cell, vs.turned.before), row(text.after, COLOURS.vs, vs, vs.turned.after)]
    : [];
  const swept = sweep?.points.flatMap((summary) => ranked(COLOURS.vs, summary, `${sweep.path} = ${summary.value} · `));
  return element(
    "div",
    { class: "plate" },
    element("h3", {}, text.seeds),
    table(text.seedHeadings, [...ranked(COLOURS.own, cell), ...changed, ...turned], "seeds"),
    swept && element("details", {}, element("summary", {}, text.sweepSeeds), table(text.seedHeadings, swept, "seeds")),
  );
}
