import type { Level } from "../../shared/levels/level.ts";
import { flattenRules } from "../../shared/rules/flatten.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { checkTuning, TuningError } from "../tuning/check.ts";
import { ruleAt } from "../tuning/shape.ts";

/** A rule, and the values over which a sweep or a search may move it. */
export interface RuleRange {
  readonly path: string;
  readonly low: number;
  readonly high: number;
  /** Whether the rule takes only whole numbers. `checkedRange` sets it. */
  readonly whole?: boolean | undefined;
}

/** A value is rounded to between a thousandth and a hundredth of its range, so that a designer can read it. */
const RANGE_DIGITS = 2;

/**
 * Gives the range under its rule's own path, whatever the letter case. Throws a `TuningError`, in which `source` names
 * the range, unless the rule admits both ends.
 */
export function checkedRange({ path: typed, low, high }: RuleRange, source: string, level?: Level): RuleRange {
  checkTuning({ [typed]: low }, source, level);
  const [path = typed] = Object.keys(flattenRules(checkTuning({ [typed]: high }, source, level)));
  if (/^(modes|difficulties)\./.test(path)) throw new TuningError(`${source}: name the rule without a scope`);
  if (low >= high) throw new TuningError(`${source}: the range of ${path} must run from low to high`);
  return { path, low, high, whole: ruleAt(path, level)?.whole };
}

/** The nearest tidy value that lies in the range and that the rule admits. */
export function snap({ low, high, whole }: RuleRange, value: number): number {
  const decimals = whole ? 0 : Math.ceil(RANGE_DIGITS - Math.log10(high - low));
  return Math.min(high, Math.max(low, Number(value.toFixed(Math.min(15, Math.max(0, decimals))))));
}

/** Evenly spaced values from end to end: fewer than `steps` if the rule is a whole number with fewer to offer. */
export function stepThrough(range: RuleRange, steps: number): number[] {
  const { low, high } = range;
  const inner = Array.from({ length: steps - 2 }, (_, step) => low + ((high - low) * (step + 1)) / (steps - 1));
  return [...new Set([low, ...inner.map((value) => snap(range, value)), high])];
}

export const valueAt = (rules: Rules, path: string): number => flattenRules(rules)[path] ?? NaN;
