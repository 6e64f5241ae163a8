/** Ten tenths add up to a hair under 1. */
const BINARY_NOISE = 1e-6;

/** Gold that is earned in fractions and paid in whole coins, so that a hero holds exactly what the screen shows. */
export interface GoldAccumulator {
  earned: number;
}

export const coinsIn = ({ earned }: GoldAccumulator): number => Math.floor(earned + BINARY_NOISE);

/** Returns the coins that this gold completes. */
export function accumulate(accumulator: GoldAccumulator, gold: number): number {
  const before = coinsIn(accumulator);
  accumulator.earned += gold;
  return coinsIn(accumulator) - before;
}
