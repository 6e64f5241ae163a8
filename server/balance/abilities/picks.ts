import { ABILITIES } from "../../../content/catalog.ts";
import type { AbilityId } from "../../../shared/protocol/growth.ts";
import type { AbilityPicks } from "../../../shared/protocol/lab-abilities.ts";
import { Mean } from "../statistics/mean.ts";
import { proportion, Wins } from "../statistics/proportions.ts";

export interface PickRecord {
  readonly ability: AbilityId;
  /** The round after which the ability was bought. */
  readonly round: number;
}

/** Accumulates heroes' purchases into each ability's pick rate and raw win rate. */
export class PickRates {
  private heroes = 0;
  private readonly abilities = new Map(ABILITIES.ids.map((id) => [id, { rounds: new Mean(), runs: new Wins() }]));

  /**
   * `picks` has a list for each hero. A party wins or loses as one, so its run counts once however many hold an
   * ability.
   */
  add(picks: readonly (readonly PickRecord[])[], won: boolean): void {
    const all = picks.flat();
    this.heroes += picks.length;
    for (const { ability, round } of all) this.abilities.get(ability)?.rounds.add(round);
    for (const id of new Set(all.map(({ ability }) => ability))) this.abilities.get(id)?.runs.add(won);
  }

  result(): Record<AbilityId, AbilityPicks | null> {
    const entries = [...this.abilities].map(([id, { rounds, runs }]): [AbilityId, AbilityPicks | null] => {
      if (runs.runs === 0) return [id, null];
      const { value: winRate, interval: winRateInterval } = proportion(runs.wins, runs.runs);
      const pickRate = rounds.count / this.heroes;
      return [id, { runs: runs.runs, pickRate, meanRound: rounds.value, winRate, winRateInterval }];
    });
    return Object.fromEntries(entries);
  }
}
