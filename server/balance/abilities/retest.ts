import type { AbilityId } from "../../../shared/protocol/growth.ts";
import { VERDICT_LIMITS, type AbilityRetest, type AbilityVerdict } from "../../../shared/protocol/lab-abilities.ts";
import { pairedDifference } from "../statistics/proportions.ts";
import type { Measurement } from "./shrinkage.ts";

/** One ability's direct test: each seed is played with the ability forced, and without. */
export class Retest {
  verdict: Exclude<AbilityVerdict, "untested"> = "undecided";
  runs = 0;
  private gained = 0;
  private forfeited = 0;

  /** `z` must allow for every look at every retest. */
  constructor(
    readonly id: AbilityId,
    private readonly z: number,
  ) {}

  get measurement(): Measurement {
    const { gained, forfeited, runs } = this;
    // One more differing seed keeps the variance above 0 when none differ, or all do.
    const squares = gained + forfeited + 1 - (gained - forfeited) ** 2 / runs;
    return { value: (gained - forfeited) / runs, variance: squares / runs ** 2 };
  }

  add(wonWithout: boolean, wonWith: boolean): void {
    this.runs++;
    this.gained += Number(wonWith && !wonWithout);
    this.forfeited += Number(wonWithout && !wonWith);
  }

  /** Gives a verdict if the runs allow one. Call it only at the planned looks, which are all that `z` allows for. */
  look(): void {
    const [low, high] = this.result().interval;
    const { extreme, fair } = VERDICT_LIMITS;
    if (low > extreme) this.verdict = "tooStrong";
    else if (high < -extreme) this.verdict = "trap";
    else if (low > -fair && high < fair) this.verdict = "fair";
  }

  result(): AbilityRetest {
    const { gained, forfeited, runs } = this;
    const { value: winRateDelta, interval } = pairedDifference(gained, forfeited, runs, this.z);
    return { runs, winRateDelta, interval, gained, forfeited };
  }
}
