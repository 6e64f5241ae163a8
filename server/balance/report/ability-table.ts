import { ABILITIES } from "../../../content/catalog.ts";
import { ABILITY_GROUPS, type AbilityId } from "../../../shared/protocol/growth.ts";
import type { AbilityEffect, AbilityExperiment, AbilityPicks } from "../../../shared/protocol/lab-abilities.ts";
import type { Translate } from "../../../shared/text/translator.ts";
import { percent, points, tenths, whole } from "../format.ts";
import { contains } from "../statistics/estimate.ts";
import { code, element, table, type Child } from "./dom.ts";
import { wholePercent } from "./figure.ts";
import { COLOURS } from "./style.ts";
import { estimate } from "./tables.ts";

type Picks = Readonly<Record<AbilityId, AbilityPicks | null>>;

const NONE = "–";
/** An effect's gauge shows changes of win rate up to this size in each direction. */
const GAUGE = 0.4;

export function gauge(kind: string, properties: Record<string, string>): HTMLElement {
  const style = Object.entries(properties).map(([name, value]) => `--${name}: ${value}`);
  return element("span", { class: kind, style: style.join("; ") });
}

const along = (delta: number): string => percent(0.5 + Math.max(-GAUGE, Math.min(GAUGE, delta)) / (2 * GAUGE));

/** A change in win rate, with its interval in figures and as a whisker. */
export function effectCell(effect: Pick<AbilityEffect, "winRateDelta" | "interval"> | null | undefined): Child {
  if (!effect) return NONE;
  const { winRateDelta, interval } = effect;
  const colour = contains(interval, 0) ? COLOURS.muted : winRateDelta > 0 ? COLOURS.gain : COLOURS.loss;
  const whisker = gauge("whisker", {
    low: along(interval[0]),
    at: along(winRateDelta),
    high: along(interval[1]),
    colour,
  });
  return element("span", {}, estimate(winRateDelta, interval, points), whisker);
}

function pickCells(picks: AbilityPicks | null | undefined): Child[] {
  const rate = picks?.pickRate ?? 0;
  return [
    element("span", {}, wholePercent(rate), gauge("share", { at: percent(rate) })),
    picks ? tenths(picks.meanRound) : NONE,
    picks ? estimate(picks.winRate, picks.winRateInterval, wholePercent) : NONE,
  ];
}

/** A row for each ability, by group. Without an experiment it has no columns for effects. */
export function abilityTable(picks: Picks, experiment: AbilityExperiment | undefined, t: Translate): HTMLElement {
  const effectCells = (id: AbilityId): Child[] =>
    experiment ? [experiment.effects[id]?.forced, experiment.effects[id]?.banned].map(effectCell) : [];
  const rows = ABILITY_GROUPS.flatMap((group) =>
    ABILITIES.all
      .filter((ability) => ability.group === group)
      .map(({ id }, index) => [
        index === 0 && element("b", {}, t(`report.groups.${group}`)),
        code(id),
        ...pickCells(picks[id]),
        ...effectCells(id),
      ]),
  );
  const headings = [
    ...(["group", "ability", "picked", "afterRound", "wonWhenPicked"] as const).map((id) =>
      t(`report.pickHeadings.${id}`),
    ),
    ...(experiment ? [t("report.effectHeadings.forced"), t("report.effectHeadings.banned")] : []),
  ];
  return table(headings, rows, "abilities");
}

export const effectsNote = (experiment: AbilityExperiment | undefined, t: Translate): string =>
  experiment
    ? t("report.effectsNote", {
        runs: whole(experiment.runs),
        rate: percent(experiment.winRate),
        abilities: ABILITIES.ids.length,
      })
    : t("report.noEffects");
