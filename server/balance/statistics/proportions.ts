import { Z_95, type Estimate } from "./estimate.ts";

const BISECTIONS = 50;

/** Wilson's score interval, which stays valid at rates of 0 and 1. */
export function proportion(successes: number, trials: number, z = Z_95): Estimate {
  const centre = 2 * successes + z ** 2;
  const spread = z * Math.sqrt(z ** 2 + (4 * successes * (trials - successes)) / trials);
  const scale = 2 * (trials + z ** 2);
  return {
    value: successes / trials,
    interval: [successes === 0 ? 0 : (centre - spread) / scale, successes === trials ? 1 : (centre + spread) / scale],
  };
}

/** Tango's statistic against a true difference of `delta`. It falls as `delta` rises. */
function tangoScore(gained: number, forfeited: number, pairs: number, delta: number): number {
  const linear = (2 * pairs - gained + forfeited) * delta - gained - forfeited;
  const discriminant = linear ** 2 + 8 * pairs * forfeited * delta * (1 - delta);
  const forfeitRate = (Math.sqrt(Math.max(0, discriminant)) - linear) / (4 * pairs);
  return (gained - forfeited - pairs * delta) / Math.sqrt(pairs * (2 * forfeitRate + delta * (1 - delta)));
}

/**
 * The difference between two rates measured on the same seeds, with Tango's score interval. Only the pairs that
 * disagree carry information: `gained` succeeded under the second condition alone, and `forfeited` under the first.
 */
export function pairedDifference(gained: number, forfeited: number, pairs: number, z = Z_95): Estimate {
  const value = (gained - forfeited) / pairs;
  const limitToward = (bound: number): number => {
    let [inside, outside] = [value, bound];
    for (let step = 0; step < BISECTIONS; step++) {
      const middle = (inside + outside) / 2;
      if (Math.abs(tangoScore(gained, forfeited, pairs, middle)) > z) outside = middle;
      else inside = middle;
    }
    return outside;
  };
  return { value, interval: [limitToward(-1), limitToward(1)] };
}

/** Runs and wins, counted as they come. */
export class Wins {
  runs = 0;
  wins = 0;

  add(won: boolean): void {
    this.runs++;
    this.wins += Number(won);
  }
}

type Count = Pick<Wins, "runs" | "wins">;

/** The difference between two rates measured on separate runs, with Newcombe's score interval. */
export function difference(before: Count, after: Count, z = Z_95): Estimate {
  const [from, to] = [proportion(before.wins, before.runs, z), proportion(after.wins, after.runs, z)];
  const value = to.value - from.value;
  const below = Math.hypot(to.value - to.interval[0], from.interval[1] - from.value);
  const above = Math.hypot(to.interval[1] - to.value, from.value - from.interval[0]);
  return { value, interval: [value - below, value + above] };
}
