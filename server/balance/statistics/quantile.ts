/** The index of the bin that holds the sample at `share` of the way through a histogram. */
export function quantileBin(counts: readonly number[], share: number): number {
  let remaining = Math.max(1, Math.ceil(share * counts.reduce((sum, count) => sum + count, 0)));
  return counts.findIndex((count) => (remaining -= count) <= 0);
}
