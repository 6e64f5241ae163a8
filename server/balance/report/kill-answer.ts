import type { DamageSource, KillingBlowSummary, PlaceDamage } from "../../../shared/protocol/lab-damage.ts";
import type { BalanceResult, CellResult, ExactRun, VariantResult } from "../../../shared/protocol/lab.ts";
import type { Translator } from "../../../shared/text/translator.ts";
import { damageByEnemy, damageByMove, type DamageGroup } from "../damage/breakdown.ts";
import { percent, tenths, whole } from "../format.ts";
import { gauge } from "./ability-table.ts";
import { enemyName, moveName, placeName, type PlayedMode } from "./content-names.ts";
import { element, table, type Child } from "./dom.ts";
import { figure, foldedByFile, wholePercent } from "./figure.ts";
import { seedToWatch } from "./seeds.ts";
import { estimate } from "./tables.ts";

/** The killing blows after these start folded. */
const SHOWN_BLOWS = 6;

/** Everything that decides a series' runs, but their seeds. */
type Series = Omit<ExactRun, "seed">;

interface Subject {
  readonly series: Series;
  readonly played: PlayedMode;
}

const bar = (share: number): HTMLElement => gauge("share", { at: percent(share || 0) });

function blowTable(
  blows: readonly KillingBlowSummary[],
  { series, played }: Subject,
  translator: Translator,
): HTMLElement {
  const { t } = translator;
  const rows = blows.map((blow) => [
    element("span", {}, element("b", {}, moveName(blow, translator)), ` · ${enemyName(blow, translator)}`),
    element("span", {}, estimate(blow.share, blow.shareInterval, wholePercent), bar(blow.share)),
    whole(blow.runs),
    placeName(blow.place, played, translator),
    seedToWatch({ ...series, seed: blow.seed }, t),
  ]);
  const headings = (["blow", "share", "runs", "place", "seed"] as const).map((id) => t(`report.kills.headings.${id}`));
  return table(headings, rows, "answer blows");
}

function killingBlows({ killingBlows: blows }: VariantResult, subject: Subject, translator: Translator): Child[] {
  const { t } = translator;
  if (blows.length === 0) return [element("p", {}, t("report.kills.none"))];
  const rarer = blows.slice(SHOWN_BLOWS);
  const summary = element("summary", {}, t("report.kills.rarer", { blows: rarer.length }));
  return [
    blowTable(blows.slice(0, SHOWN_BLOWS), subject, translator),
    rarer.length > 0 && element("details", {}, summary, blowTable(rarer, subject, translator)),
  ];
}

function breakdowns(place: PlaceDamage, translator: Translator): HTMLElement {
  type NameOf = (source: DamageSource, translator: Translator) => string;
  const list = (title: string, groups: readonly DamageGroup[], nameOf: NameOf): HTMLElement => {
    const rows = groups.flatMap(({ source, hpLost }) => [
      element("dt", {}, nameOf(source, translator)),
      element("dd", {}, tenths(hpLost), bar(hpLost / place.hpLost)),
    ]);
    return element("div", {}, element("p", { class: "note" }, title), element("dl", {}, ...rows));
  };
  return element(
    "div",
    { class: "breakdowns" },
    list(translator.t("report.kills.byEnemy"), damageByEnemy(place), enemyName),
    list(translator.t("report.kills.byMove"), damageByMove(place), moveName),
  );
}

/** A line for each place, which opens to its breakdowns. The deadliest starts open, or else the most costly. */
function places({ damageByPlace }: VariantResult, played: PlayedMode, translator: Translator): Child[] {
  const { t } = translator;
  const [worst] = damageByPlace.toSorted((a, b) => b.losses - a.losses || b.hpLost - a.hpLost);
  if (!worst) return [];
  const mostHp = Math.max(...damageByPlace.map(({ hpLost }) => hpLost));
  const lines = damageByPlace.map((place) => {
    const counts = { losses: whole(place.losses), reached: whole(place.reached) };
    const summary = element(
      "summary",
      {},
      element("span", {}, placeName(place, played, translator)),
      bar(place.hpLost / mostHp),
      element("span", {}, t("report.kills.hp", { hp: whole(place.hpLost) })),
      element("span", { class: place.losses > 0 ? "lost" : "note" }, t("report.kills.lost", counts)),
    );
    return element("details", place === worst ? { open: "" } : {}, summary, breakdowns(place, translator));
  });
  return [
    element("h3", {}, t("report.kills.places")),
    element("p", { class: "note" }, t("report.kills.placesNote")),
    element("div", { class: "places" }, ...lines),
  ];
}

/** Ranks the killing blows, and shows who takes heroes' HP in each stage, round or room. */
export function killAnswer(cell: CellResult, { party, latencyMs }: BalanceResult, translator: Translator): HTMLElement {
  const { mode, difficulty, bot } = cell;
  const answer = (summary: VariantResult): HTMLElement => {
    const series = { mode, difficulty, bot, party, latencyMs, tuning: summary.tuning };
    return element(
      "div",
      { class: "kills" },
      ...killingBlows(summary, { series, played: cell }, translator),
      ...places(summary, cell, translator),
    );
  };
  const { t } = translator;
  const changed = foldedByFile(cell, ({ summary }) => answer(summary));
  return figure(t("report.kills.title"), t("report.kills.note"), answer(cell), ...changed);
}
