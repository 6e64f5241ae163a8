export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const sumOfValues = (totals: Readonly<Partial<Record<string, number>>>): number =>
  sum(Object.values(totals).map((amount) => amount ?? 0));

export function addTotals<Key extends string>(
  totals: Partial<Record<Key, number>>,
  amounts: Partial<Record<Key, number>>,
  factor = 1,
): void {
  for (const [key, amount] of Object.entries(amounts) as [Key, number][]) {
    totals[key] = (totals[key] ?? 0) + amount * factor;
  }
}

export function addBins(totals: number[], amounts: readonly number[]): void {
  amounts.forEach((amount, bin) => (totals[bin] = (totals[bin] ?? 0) + amount));
}
