import { ABILITIES } from "../../../content/catalog.ts";
import type { AbilityId } from "../../../shared/protocol/growth.ts";
import type { AbilityEffect, AbilityExperiment } from "../../../shared/protocol/lab-abilities.ts";
import { difference, proportion, Wins } from "../statistics/proportions.ts";
import { criticalZ } from "../statistics/sequential.ts";
import type { Measurement } from "./shrinkage.ts";
import { assignAbilities } from "./assignment.ts";

/** The intervals of all the forced effects hold together 95% of the time, and so do those of all the bans. */
const Z_ALL_ABILITIES = criticalZ(0.025, ABILITIES.ids.length);

function effectOf(treated: Wins, free: Wins): AbilityEffect | null {
  if (treated.runs === 0 || free.runs === 0) return null;
  const { value, interval } = difference(free, treated, Z_ALL_ABILITIES);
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

  /** The effect of forcing each ability that has runs to compare. */
  measurements(): Map<AbilityId, Measurement> {
    // An arm's own rate would give seven wins in seven runs no error at all, so all the arms share one rate.
    const rate = (this.all.wins + 1) / (this.all.runs + 2);
    const measured = this.arms.filter(({ forced, free }) => forced.runs > 0 && free.runs > 0);
    return new Map(
      measured.map(({ id, forced, free }) => [
        id,
        { value: difference(free, forced).value, variance: rate * (1 - rate) * (1 / forced.runs + 1 / free.runs) },
      ]),
    );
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
