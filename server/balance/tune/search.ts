import type { RuleValues } from "../../../shared/protocol/lab.ts";
import { snap, type RuleRange } from "../rule-range.ts";
import type { Estimate } from "../statistics/estimate.ts";

/** The points of the search line that are tried in turn: first in the direction that should help, then in the other. */
const SCAN = [0.25, 0.5, 1, -0.5, -1];
const BISECTIONS = 12;

/** A rule that the search moves. */
export interface SearchParameter extends RuleRange {
  readonly start: number;
  /** 1 if raising it makes the game easier, -1 if harder, and 0 if it does nothing. */
  readonly easierDirection: number;
}

export interface Attempt {
  readonly values: RuleValues;
  readonly winRate: Estimate;
  readonly runs: number;
}

export interface WinRateTarget {
  readonly winRate: number;
  readonly tolerance: number;
}

export const missOf = ({ winRate }: Attempt, target: WinRateTarget): number => winRate.value - target.winRate;

/** Every parameter moves by the same share of its range: to its hardest end at -1, and to its easiest at 1. */
function valuesAt(parameters: readonly SearchParameter[], place: number): RuleValues {
  const valueOf = ({ low, high, start, easierDirection }: SearchParameter): number =>
    start + Math.abs(place * easierDirection) * ((place * easierDirection > 0 ? high : low) - start);
  return Object.fromEntries(parameters.map((parameter) => [parameter.path, snap(parameter, valueOf(parameter))]));
}

/**
 * Walks out from the starting values until the win rate crosses the target, and then bisects. It so finds a small
 * change that meets the target. Returns the attempt that came nearest, which may be far off.
 */
export async function search(
  parameters: readonly SearchParameter[],
  target: WinRateTarget,
  measure: (values: RuleValues) => Promise<Attempt>,
): Promise<Attempt> {
  const start = await measure(valuesAt(parameters, 0));
  const attempts = new Map([[JSON.stringify(start.values), start]]);
  const toward = -Math.sign(missOf(start, target));
  let best = start;
  // Half the tolerance is left for the noise of the confirming runs.
  const isFound = (): boolean => Math.abs(missOf(best, target)) <= target.tolerance / 2;
  const crosses = async (place: number): Promise<boolean> => {
    const values = valuesAt(parameters, place * toward);
    const attempt = attempts.get(JSON.stringify(values)) ?? (await measure(values));
    attempts.set(JSON.stringify(values), attempt);
    if (Math.abs(missOf(attempt, target)) < Math.abs(missOf(best, target))) best = attempt;
    return Math.sign(missOf(attempt, target)) === toward;
  };

  let short = 0;
  let past: number | undefined;
  for (const place of SCAN) {
    if (isFound() || past !== undefined) break;
    if (place * short < 0) short = 0;
    if (await crosses(place)) past = place;
    else short = place;
  }
  for (let step = 0; step < BISECTIONS && past !== undefined && !isFound(); step++) {
    const middle: number = (short + past) / 2;
    if (await crosses(middle)) past = middle;
    else short = middle;
  }
  return best;
}
