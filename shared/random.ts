const UINT32_RANGE = 2 ** 32;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/**
 * A seeded stream (SplitMix32) in integer arithmetic, so every engine draws the same numbers. Each subsystem names its
 * own stream, so that one more draw in one of them leaves the others as they were.
 */
export class Random {
  private state: number;

  constructor(seed: number, stream: string) {
    this.state = scramble(seed);
    for (let index = 0; index < stream.length; index++) this.state = scramble(this.state ^ stream.charCodeAt(index));
  }

  /** In [0, 1). */
  next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return (scramble(this.state) >>> 0) / UINT32_RANGE;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** A sum of twelve draws, which needs no logarithm or cosine. It never strays past six deviations. */
  normal(mean: number, deviation: number): number {
    let sum = -6;
    for (let draw = 0; draw < 12; draw++) sum += this.next();
    return mean + sum * deviation;
  }
}
