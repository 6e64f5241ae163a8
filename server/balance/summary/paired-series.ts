import type { Difference } from "../../../shared/protocol/lab.ts";
import { isWon, type RunRecord } from "../run-record.ts";
import type { Estimate } from "../statistics/estimate.ts";
import { Mean } from "../statistics/mean.ts";
import { pairedDifference } from "../statistics/proportions.ts";
import { RunSeries } from "./series.ts";

interface ChangedSeeds {
  count: number;
  first: Difference["turned"];
}

/** Accumulates runs under changed rules, each paired with the run that the same seed gave before the change. */
export class PairedSeries {
  readonly after = new RunSeries();
  private readonly gained: ChangedSeeds = { count: 0, first: null };
  private readonly forfeited: ChangedSeeds = { count: 0, first: null };
  private readonly seconds = new Mean();
  private readonly damageTaken = new Mean();

  get winRateDelta(): Estimate {
    return pairedDifference(this.gained.count, this.forfeited.count, this.after.runs);
  }

  add(before: RunRecord, after: RunRecord): void {
    this.after.add(after);
    this.seconds.add(after.run.seconds - before.run.seconds);
    this.damageTaken.add(after.damageTaken - before.damageTaken);
    if (isWon(before) === isWon(after)) return;
    const changed = isWon(after) ? this.gained : this.forfeited;
    changed.count++;
    changed.first ??= { before: before.run, after: after.run };
  }

  difference(): Difference {
    const { gained, forfeited, winRateDelta } = this;
    return {
      winRateDelta: winRateDelta.value,
      interval: winRateDelta.interval,
      secondsDelta: this.seconds.value,
      secondsDeltaInterval: this.seconds.interval,
      damageTakenDelta: this.damageTaken.value,
      damageTakenDeltaInterval: this.damageTaken.interval,
      gained: gained.count,
      forfeited: forfeited.count,
      turned: (gained.count > forfeited.count ? gained : forfeited).first,
    };
  }
}
