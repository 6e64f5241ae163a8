import type { AbilityId } from "../../../shared/protocol/growth.ts";
import {
  countRetestRuns,
  RETESTS_PER_END,
  type AbilityRanking,
  type RankedAbility,
} from "../../../shared/protocol/lab-abilities.ts";
import { Mean } from "../statistics/mean.ts";
import { criticalZ, looksUpTo } from "../statistics/sequential.ts";
import { AbilityEffects } from "./effects.ts";
import { Retest } from "./retest.ts";
import { combine, shrink, type Measurement } from "./shrinkage.ts";

/** The greatest chance that any of a study's retests has an interval that misses, and so that any verdict is wrong. */
const ERROR_RATE = 0.05;
/** Fewer seeds than this decide nothing but a total reversal. */
const FEWEST_SEEDS = 40;
/** An effect of this many of the screen's standard errors is among its extremes about nine times in ten. */
const FOUND_ERRORS = 2.75;

/**
 * Plays consecutive seeds with no ability forced, and with each of `ids` forced. It yields a few seeds at a time, as
 * whether each run was won, with a list for no ability and then one for each id. It ends early if it is stopped.
 */
export type PlayForced = (ids: readonly AbilityId[], seed: number, runs: number) => AsyncIterable<boolean[][]>;

export interface RetestPlan {
  /** No run of the screen may have this seed or a later one. */
  readonly seed: number;
  /** The most seeds for each retest. With 0 there are none. */
  readonly budget: number;
}

/** Ranks the abilities by a screen of them all, and then tests the extremes again until each has a verdict. */
export class AbilityStudy {
  readonly screen = new AbilityEffects();
  /** The runs that the retests have played, and the most that they may still. */
  private played = 0;
  private remaining: number;
  private retests: readonly Retest[] = [];

  /** `candidates` are the abilities to rank. */
  constructor(
    private readonly candidates: readonly AbilityId[],
    private readonly plan: RetestPlan,
  ) {
    this.remaining = countRetestRuns(1, plan.budget);
  }

  /** The most runs that the retests will have played. It falls as they reach their verdicts. */
  get mostRetestRuns(): number {
    return this.played + this.remaining;
  }

  /** Call this once the screen is over. */
  async retest(play: PlayForced): Promise<void> {
    const { seed, budget } = this.plan;
    if (budget === 0) return;
    const looks = looksUpTo(budget, FEWEST_SEEDS);
    const extremes = this.extremes();
    this.retests = extremes.map((id) => new Retest(id, criticalZ(ERROR_RATE / 2, extremes.length * looks.length)));
    let seeds = 0;
    for (const look of looks) {
      const open = this.retests.filter(({ verdict }) => verdict === "undecided");
      if (open.length === 0) break;
      const ids = open.map(({ id }) => id);
      for await (const [without = [], ...forced] of play(ids, seed + seeds, look - seeds)) {
        open.forEach((retest, index) => without.forEach((won, run) => retest.add(won, forced[index]?.[run] ?? won)));
        seeds += without.length;
        this.played += without.length * (open.length + 1);
        this.remaining = (budget - seeds) * (open.length + 1);
      }
      if (seeds < look) break;
      for (const retest of open) retest.look();
    }
    this.remaining = 0;
  }

  ranking(): AbilityRanking {
    const retests = new Map(this.retests.filter(({ runs }) => runs > 0).map((retest) => [retest.id, retest]));
    const measurements = this.screened();
    const variances = Mean.of([...measurements.values()].map(({ variance }) => variance));
    const screenLimit = variances.count > 0 ? Math.min(1, FOUND_ERRORS * Math.sqrt(variances.value)) : null;
    for (const [id, screened] of measurements) {
      const retest = retests.get(id);
      if (retest) measurements.set(id, combine(screened, retest.measurement));
    }
    const abilities = [...shrink(measurements)].map(([id, estimate]): RankedAbility => {
      const retest = retests.get(id);
      return { id, estimate, verdict: retest?.verdict ?? "untested", retest: retest?.result() ?? null };
    });
    abilities.sort((a, b) => b.estimate - a.estimate);
    return { abilities, retestSeed: this.plan.seed, retestRuns: this.plan.budget, screenLimit };
  }

  private screened(): Map<AbilityId, Measurement> {
    return new Map([...this.screen.measurements()].filter(([id]) => this.candidates.includes(id)));
  }

  /** A screen whose runs all ended alike has none. */
  private extremes(): AbilityId[] {
    const ranked = [...shrink(this.screened())].sort(([, a], [, b]) => b - a);
    const best = ranked.filter(([, estimate]) => estimate > 0).slice(0, RETESTS_PER_END);
    const worst = ranked.filter(([, estimate]) => estimate < 0).slice(-RETESTS_PER_END);
    return [...best, ...worst].map(([id]) => id);
  }
}
