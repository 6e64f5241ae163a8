import type { AbilityId } from "../../../shared/protocol/growth.ts";
import type { AbilityPicks } from "../../../shared/protocol/lab.ts";
import { Mean } from "../statistics/mean.ts";
import { proportion, Wins } from "../statistics/proportions.ts";
import { byAbility } from "./by-ability.ts";

export interface PickRecord {
  readonly ability: AbilityId;
  /** The round after which the ability was bought. */
  readonly round: number;
}

/** Accumulates heroes' purchases into each ability's pick rate and raw win rate. */
export class PickRates {
  private heroes = 0;
  private readonly abilities = byAbility(() => ({ rounds: new Mean(), runs: new Wins() }));

  /**
   * `picks` has a list for each hero. A party wins or loses as one, so its run counts once however many hold an
   * ability.
   */
  add(picks: readonly (readonly PickRecord[])[], won: boolean): void {
    const all = picks.flat();
    this.heroes += picks.length;
    for (const { ability, round } of all) this.abilities[ability].rounds.add(round);
    for (const id of new Set(all.map(({ ability }) => ability))) this.abilities[id].runs.add(won);
  }

  result(): Record<AbilityId, AbilityPicks | null> {
    return byAbility((id) => {
      const { rounds, runs } = this.abilities[id];
      if (runs.runs === 0) return null;
      const { value: winRate, interval: winRateInterval } = proportion(runs.wins, runs.runs);
      const pickRate = rounds.count / this.heroes;
      return { runs: runs.runs, pickRate, meanRound: rounds.value, winRate, winRateInterval };
    });
  }
}
