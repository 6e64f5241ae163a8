/** Ten tenths add up to a hair under 1. */
const BINARY_NOISE = 1e-6;

/** Gold earned in fractions and paid in whole coins, so that a purse holds exactly what the screen shows. */
export class Takings {
  private total = 0;

  get coins(): number {
    return Math.floor(this.total + BINARY_NOISE);
  }

  /** Returns the coins that this completes. */
  add(gold: number): number {
    const before = this.coins;
    this.total += gold;
    return this.coins - before;
  }
}
