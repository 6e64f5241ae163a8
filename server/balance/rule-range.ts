import type { Level } from "../../shared/levels/level.ts";
import { flattenRules } from "../../shared/rules/flatten.ts";
import { formatChange, parseChange, type RelativeChange } from "../../shared/rules/relative.ts";
import type { Overlay, Rules } from "../../shared/rules/rules.ts";
import type { Rule } from "../../shared/rules/spec.ts";
import { checkTuning, TuningError } from "../tuning/check.ts";
import { ruleAt } from "../tuning/shape.ts";

/** Both ends are numbers, or both are relative changes such as `*0.5`, which apply to each cell's own value. */
export interface TypedRange {
  readonly path: string;
  readonly low: number | string;
  readonly high: number | string;
}

/** A rule, and the numbers over which a sweep or a search may move it. */
export interface RuleRange {
  readonly path: string;
  readonly low: number;
  readonly high: number;
  /** Whether only whole numbers will do. */
  readonly whole?: boolean | undefined;
  /** It is set if the numbers are factors or signed offsets, and holds the ends as a tuning has them. */
  readonly relative?: { readonly isFactor: boolean; readonly low: string; readonly high: string };
}

/** A value is rounded to between a thousandth and a hundredth of its range, so that a designer can read it. */
const RANGE_DIGITS = 2;

/** A relative change as a factor or as a signed offset, so that numbers can be spaced between two of them. */
function amountOf({ operator, operand }: RelativeChange): { readonly isFactor: boolean; readonly amount: number } {
  const amount = { "*": operand, "/": 1 / operand, "+=": operand, "-=": -operand }[operator];
  return { isFactor: operator === "*" || operator === "/", amount };
}

function rangeOf({ path, low, high }: TypedRange, rule: Rule | undefined): RuleRange | undefined {
  if (typeof low === "number" && typeof high === "number") return { path, low, high, whole: rule?.whole };
  if (!rule || typeof low === "number" || typeof high === "number") return undefined;
  const [from, to] = [low, high].map((end) => parseChange(end, rule)).map((change) => change && amountOf(change));
  if (!from || from.isFactor !== to?.isFactor) return undefined;
  const { isFactor } = from;
  return { path, low: from.amount, high: to.amount, whole: !isFactor && rule.whole, relative: { isFactor, low, high } };
}

/**
 * Gives the range under its rule's own path, whatever the letter case. Throws a `TuningError`, in which `source` names
 * the range, unless the rule admits both ends.
 */
export function checkedRange(typed: TypedRange, source: string, level?: Level): RuleRange {
  const checked = (end: number | string): [string, number | string] =>
    Object.entries(flattenRules<number | string>(checkTuning({ [typed.path]: end }, source, level)))[0] ?? [
      typed.path,
      end,
    ];
  const [[path, low], [, high]] = [checked(typed.low), checked(typed.high)];
  if (/^(modes|difficulties)\./.test(path)) throw new TuningError(`${source}: name the rule without a scope`);
  const range = rangeOf({ path, low, high }, ruleAt(path, level));
  if (!range) throw new TuningError(`${source}: the ends of ${path} must be two numbers, two factors or two offsets`);
  if (range.low >= range.high) throw new TuningError(`${source}: the range of ${path} must run from low to high`);
  return range;
}

/** What a tuning holds for a number in the range. */
export function settingOf({ low, high, relative }: RuleRange, amount: number): number | string {
  if (!relative) return amount;
  if (amount === low || amount === high) return amount === low ? relative.low : relative.high;
  return formatChange({ operator: relative.isFactor ? "*" : amount < 0 ? "-=" : "+=", operand: Math.abs(amount) });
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

export function valueAt(rules: Rules, path: string): number {
  const value = path.split(".").reduce<unknown>((group, key) => (group as Overlay | undefined)?.[key], rules);
  return typeof value === "number" ? value : NaN;
}
