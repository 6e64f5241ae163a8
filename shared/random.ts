const UINT32_RANGE = 2 ** 32;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

const following = (bits: number): number => (bits + 0x9e3779b9) | 0;
const drawAt = (bits: number): number => (scramble(bits) >>> 0) / UINT32_RANGE;

/** Where a stream has got to, as plain data that a run's state can hold. */
export interface RandomState {
  bits: number;
}

/**
 * A seeded stream (SplitMix32) in integer arithmetic, so every engine draws the same numbers. Each subsystem names its
 * own stream, so that one more draw in one of them leaves the others as they were.
 */
export class Random {
  readonly state: RandomState;

  /** Given a stream's `state` instead of a seed, it goes on with that stream and changes that state in place. */
  constructor(seed: number | RandomState, stream = "") {
    this.state = typeof seed === "number" ? { bits: scramble(seed) } : seed;
    const { state } = this;
    for (let index = 0; index < stream.length; index++) state.bits = scramble(state.bits ^ stream.charCodeAt(index));
  }

  /** A number in [0, 1). */
  next(): number {
    return drawAt((this.state.bits = following(this.state.bits)));
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** A sum of twelve draws, which needs no logarithm or cosine. It never strays past six deviations. */
  normal(mean: number, deviation: number): number {
    let { bits } = this.state;
    let sum = -6;
    for (let draw = 0; draw < 12; draw++) sum += drawAt((bits = following(bits)));
    this.state.bits = bits;
    return mean + sum * deviation;
  }
}
