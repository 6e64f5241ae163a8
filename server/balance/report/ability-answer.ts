import {
  leavesRoom,
  VERDICT_LIMITS,
  withVerdict,
  type AbilityRanking,
  type RankedAbility,
} from "../../../shared/protocol/lab-abilities.ts";
import type { CellResult } from "../../../shared/protocol/lab.ts";
import type { Translator } from "../../../shared/text/translator.ts";
import { percent, points, whole } from "../format.ts";
import { effectCell } from "./ability-table.ts";
import { abilityName } from "./content-names.ts";
import { code, element, table, type Child } from "./dom.ts";
import { figure } from "./figure.ts";

/** How many abilities show at each end of the ranking, besides any other that was retested. The rest are folded. */
const SHOWN_PER_END = 3;

const wholePoints = (delta: number): string => whole(delta * 100);

function verdictLines(ranking: AbilityRanking, translator: Translator): Child[] {
  const { t } = translator;
  return (["tooStrong", "trap", "undecided"] as const).map((verdict) => {
    const names = withVerdict(ranking, verdict).map(({ id }) => abilityName(id, translator));
    if (names.length === 0 && verdict === "undecided") return undefined;
    const list =
      names.length > 0
        ? element("b", { class: verdict }, names.join(t("report.kills.separator")))
        : t("report.ranking.none");
    return element("span", {}, `${t(`report.ranking.answer.${verdict}`)} `, list);
  });
}

function rankingTable(
  abilities: readonly RankedAbility[],
  all: readonly RankedAbility[],
  translator: Translator,
): Child {
  const { t } = translator;
  const rows = abilities.map((ability): Child[] => {
    const { id, estimate, verdict, retest } = ability;
    const seeds = retest && element("span", { class: "note" }, t("report.ranking.seeds", { runs: whole(retest.runs) }));
    return [
      element("span", {}, element("i", {}, `${all.indexOf(ability) + 1}`), `${abilityName(id, translator)} `, code(id)),
      points(estimate),
      element("span", { class: verdict }, t(`report.ranking.verdict.${verdict}`)),
      seeds
        ? element("span", { "data-heading": t("report.ranking.headings.retest") }, effectCell(retest), seeds)
        : undefined,
    ];
  });
  const headings = (["ability", "estimate", "verdict", "retest"] as const).map((id) =>
    t(`report.ranking.headings.${id}`),
  );
  return table(headings, rows, "answer ranking");
}

function caveats(ranking: AbilityRanking, screenRuns: number, winRate: number, { t }: Translator): Child[] {
  const { abilities, screenLimit, retestSeed: seed, retestRuns } = ranking;
  const [extreme, fair] = [wholePoints(VERDICT_LIMITS.extreme), wholePoints(VERDICT_LIMITS.fair)];
  const paragraph = (kind: string, text: string): HTMLElement => element("p", { class: kind }, text);
  return [
    leavesRoom(winRate)
      ? screenLimit !== null &&
        paragraph(
          "note",
          t("report.ranking.screenLimit", { runs: whole(screenRuns), points: wholePoints(screenLimit) }),
        )
      : paragraph("warning", t("report.ranking.noRoom", { rate: percent(winRate) })),
    abilities.some(({ retest }) => retest)
      ? paragraph("note", t("report.ranking.method", { seed, most: whole(retestRuns), extreme, fair }))
      : paragraph("warning", t("report.ranking.notRetested")),
  ];
}

/** Says which abilities are too strong and which are traps, above a ranking of them all. */
export function abilityAnswer({ abilityRanking, abilityEffects, winRate }: CellResult, translator: Translator): Child {
  if (!abilityRanking || !abilityEffects) return undefined;
  const { t } = translator;
  const { abilities } = abilityRanking;
  const shown = abilities.filter(
    ({ retest }, rank) => retest !== null || rank < SHOWN_PER_END || rank >= abilities.length - SHOWN_PER_END,
  );
  const others = abilities.filter((ability) => !shown.includes(ability));
  return figure(
    t("report.ranking.title"),
    t("report.ranking.note"),
    element("p", { class: "legend verdicts" }, ...verdictLines(abilityRanking, translator)),
    shown.length > 0 && rankingTable(shown, abilities, translator),
    others.length > 0 &&
      element(
        "details",
        {},
        element("summary", {}, t("report.ranking.others", { abilities: others.length })),
        rankingTable(others, abilities, translator),
      ),
    ...caveats(abilityRanking, abilityEffects.runs, winRate, translator),
  );
}
