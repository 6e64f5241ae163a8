import { ABILITIES } from "../../../content/catalog.ts";
import type { AbilityEffect, AbilityExperiment } from "../../../shared/protocol/lab.ts";
import { difference, proportion, Wins } from "../statistics/proportions.ts";
import { assignAbilities } from "./assignment.ts";

function effectOf(treated: Wins, free: Wins): AbilityEffect | null {
  if (treated.runs === 0 || free.runs === 0) return null;
  const { value, interval } = difference(free, treated);
  return { runs: treated.runs, winRateDelta: value, interval };
}

/**
 * Accumulates each ability's effect when forced and when banned. A run counts by what `assignAbilities` gave it, not by
 * what its hero lived to buy, so that lasting longer cannot pass for an effect.
 */
export class AbilityEffects {
  private readonly all = new Wins();
  private readonly arms = ABILITIES.ids.map((id) => ({ id, forced: new Wins(), banned: new Wins(), free: new Wins() }));

  get runs(): number {
    return this.all.runs;
  }

  add(seed: number, won: boolean): void {
    const { forced, banned } = assignAbilities(seed);
    this.all.add(won);
    for (const arms of this.arms) {
      if (forced.includes(arms.id)) arms.forced.add(won);
      else arms[banned.includes(arms.id) ? "banned" : "free"].add(won);
    }
  }

  result(): AbilityExperiment {
    const { runs, wins } = this.all;
    const { value, interval } = proportion(wins, runs);
    const effects = Object.fromEntries(
      this.arms.map(({ id, forced, banned, free }) => [
        id,
        { forced: effectOf(forced, free), banned: effectOf(banned, free) },
      ]),
    );
    return { runs, winRate: value, winRateInterval: interval, effects };
  }
}
