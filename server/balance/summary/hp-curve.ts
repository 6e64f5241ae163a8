import type { HpSample } from "../../../shared/protocol/lab.ts";
import { HP_SAMPLE_SECONDS } from "../run-record.ts";
import { quantileBin } from "../statistics/quantile.ts";
import { addBins } from "../totals.ts";

const PERCENT_BINS = 101;

/** HP over time, across runs. A finished run keeps its last value, so the curve does not show only the survivors. */
export class HpCurve {
  /** For each sample time, how the number of runs at each percent has changed since the one before. */
  private readonly moves: number[][] = [];

  add(hpPercents: readonly number[]): void {
    hpPercents.forEach((percent, sample) => {
      const moves = (this.moves[sample] ??= new Array<number>(PERCENT_BINS).fill(0));
      const before = hpPercents[sample - 1];
      moves[percent] = (moves[percent] ?? 0) + 1;
      if (before !== undefined) moves[before] = (moves[before] ?? 0) - 1;
    });
  }

  samples(): HpSample[] {
    const counts: number[] = [];
    const hpAt = (share: number): number => quantileBin(counts, share) / 100;
    return this.moves.map((moves, sample) => {
      addBins(counts, moves);
      return { seconds: sample * HP_SAMPLE_SECONDS, p10: hpAt(0.1), median: hpAt(0.5), p90: hpAt(0.9) };
    });
  }
}
