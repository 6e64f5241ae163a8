import { progressOf, type RoomView } from "../../../shared/protocol/expedition.ts";
import { heroIdOfSeat } from "../../../shared/protocol/names.ts";
import type { Fighter } from "../../../shared/protocol/party.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import type { HeroTally, RunTally } from "../../../shared/stats/tally.ts";
import { text } from "../../text/text.ts";
import type { Fact } from "../base/facts.tsx";
import { clockTime, percent } from "../base/format.ts";
import { accuracyOf } from "./rank.ts";

export const figuresOf = ({ seat, left }: Pick<Fighter, "seat" | "left">, run: RunTally): HeroTally | undefined =>
  left ?? run.heroes.find(({ id }) => id === heroIdOfSeat(seat));

/** An Expedition is ranked by its whole time. Survival is not, so its time leaves out the shopping. */
export function factsOf(run: RunTally, hero: HeroTally, rules: Rules, room: RoomView | undefined): Fact[] {
  const words = text.value.results;
  const accuracy: Fact = [words.accuracy, percent(accuracyOf(hero))];
  const dodges: Fact = [words.dodges, hero.dodges];
  const time: Fact = [words.time, clockTime(run.seconds)];
  if (room) {
    const { reached, of } = progressOf(room);
    return [[text.value.expedition.route, `${reached} / ${of}`], dodges, time, accuracy];
  }
  if (run.round === 0) return [time, accuracy, dodges, [words.anchorsHeld, `${hero.anchorsHeld} / ${run.anchors}`]];
  const cleared = run.outcome === "won" ? run.round : run.round - 1;
  return [
    [words.rounds, `${cleared} / ${rules.survival.rounds}`],
    hero.kills === run.kills ? [words.kills, run.kills] : [words.killsOfParty, `${hero.kills} / ${run.kills}`],
    [words.fightingTime, clockTime(run.seconds - run.upgradeSeconds)],
    accuracy,
  ];
}
