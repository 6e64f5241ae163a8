import { progressOf, type RoomView } from "../../../shared/protocol/expedition.ts";
import { heroIdOfSeat } from "../../../shared/protocol/names.ts";
import type { Fighter } from "../../../shared/protocol/party.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import type { HeroTally, RunTally } from "../../../shared/stats/tally.ts";
import { t } from "../../text/text.ts";
import type { Stat } from "../base/stat-list.tsx";
import { clockTime, percent } from "../base/format.ts";
import { accuracyOf } from "../../../shared/stats/rank.ts";

export const tallyOf = ({ seat, left }: Pick<Fighter, "seat" | "left">, run: RunTally): HeroTally | undefined =>
  left ?? run.heroes.find(({ id }) => id === heroIdOfSeat(seat));

/** An Expedition is ranked by its whole time. Survival is not, so its time leaves out the shopping. */
export function summaryStats(run: RunTally, hero: HeroTally, rules: Rules, room: RoomView | undefined): Stat[] {
  const accuracy: Stat = [t("results.accuracy"), percent(accuracyOf(hero))];
  const dodges: Stat = [t("results.dodges"), hero.dodges];
  const time: Stat = [t("results.time"), clockTime(run.seconds)];
  if (room) {
    const { reached, of } = progressOf(room);
    return [[t("modes.expedition.route"), `${reached} / ${of}`], dodges, time, accuracy];
  }
  if (run.round === 0)
    return [time, accuracy, dodges, [t("results.anchorsHeld"), `${hero.anchorsHeld} / ${run.anchors}`]];
  const cleared = run.outcome === "won" ? run.round : run.round - 1;
  return [
    [t("results.rounds"), rules.survival.endless ? cleared : `${cleared} / ${rules.survival.rounds}`],
    hero.kills === run.kills
      ? [t("results.kills"), run.kills]
      : [t("results.killsOfParty"), `${hero.kills} / ${run.kills}`],
    [t("results.fightingTime"), clockTime(run.seconds - run.upgradeSeconds)],
    accuracy,
  ];
}
