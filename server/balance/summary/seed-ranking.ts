import assert from "node:assert";
import type { NamedRun, Summary } from "../../../shared/protocol/lab.ts";
import type { RunRecord } from "../run-record.ts";
import { quantileBin } from "../statistics/quantile.ts";

/** More seconds than any run lasts. */
const TIER = 10_000;

/** Runs that fell short come first, by how far they got and how long they lasted. Wins follow, slowest first. */
function rankOf({ outcome, seconds }: NamedRun, progress: number): number {
  const whole = Math.floor(seconds);
  return outcome === "won" ? (progress + 1) * TIER - whole : progress * TIER + whole;
}

/** Finds the worst, median and best runs, to the second. It keeps one run for each rank, however many are added. */
export class SeedRanking {
  private readonly ranks = new Map<number, { count: number; readonly first: NamedRun }>();

  add({ run, progress }: Pick<RunRecord, "run" | "progress">): void {
    const rank = rankOf(run, progress);
    const known = this.ranks.get(rank);
    if (known) known.count++;
    else this.ranks.set(rank, { count: 1, first: run });
  }

  named(): Summary["seeds"] {
    const ordered = [...this.ranks].sort(([a], [b]) => a - b).map(([, rank]) => rank);
    const counts = ordered.map(({ count }) => count);
    const runAt = (share: number): NamedRun => {
      const rank = ordered[quantileBin(counts, share)];
      assert(rank, "No run has been added");
      return rank.first;
    };
    return { worst: runAt(0), median: runAt(0.5), best: runAt(1) };
  }
}
