import { byAttribute, type Attributes } from "../../../shared/growth/attributes.ts";
import type { SurvivalSummary } from "../../../shared/protocol/lab.ts";
import { PickRates } from "../abilities/picks.ts";
import type { SurvivalRecord } from "../survival-record.ts";
import { addTotals } from "../totals.ts";

/** Accumulates the `SurvivalRecord`s of many runs. */
export class SurvivalSeries {
  private readonly rounds: { reached: number; deaths: number; readonly totals: Attributes }[] = [];
  private readonly picks = new PickRates();

  add({ attributes, picks }: SurvivalRecord, won: boolean): void {
    attributes.forEach((values, index) => {
      const round = (this.rounds[index] ??= { reached: 0, deaths: 0, totals: byAttribute(() => 0) });
      round.reached++;
      round.deaths += Number(!won && index === attributes.length - 1);
      addTotals(round.totals, values);
    });
    this.picks.add(picks, won);
  }

  summary(): SurvivalSummary {
    const rounds = this.rounds.map(({ reached, deaths, totals }, index) => {
      return { round: index + 1, reached, deaths, attributes: byAttribute((name) => totals[name] / reached) };
    });
    return { rounds, abilities: this.picks.result() };
  }
}
