import type { AbilityId } from "../../../shared/protocol/growth.ts";
import type { AbilityEffect, AbilityExperiment } from "../../../shared/protocol/lab.ts";
import { difference, proportion, Wins } from "../statistics/proportions.ts";
import { byAbility } from "./by-ability.ts";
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
  private readonly arms = byAbility(() => ({ forced: new Wins(), banned: new Wins(), free: new Wins() }));

  get runs(): number {
    return this.all.runs;
  }

  add(seed: number, won: boolean): void {
    const { forced, banned } = assignAbilities(seed);
    this.all.add(won);
    for (const [id, arms] of Object.entries(this.arms) as [AbilityId, (typeof this.arms)[AbilityId]][]) {
      if (forced.includes(id)) arms.forced.add(won);
      else arms[banned.includes(id) ? "banned" : "free"].add(won);
    }
  }

  result(): AbilityExperiment {
    const { runs, wins } = this.all;
    const { value, interval } = proportion(wins, runs);
    const effects = byAbility((id) => {
      const { forced, banned, free } = this.arms[id];
      return { forced: effectOf(forced, free), banned: effectOf(banned, free) };
    });
    return { runs, winRate: value, winRateInterval: interval, effects };
  }
}
