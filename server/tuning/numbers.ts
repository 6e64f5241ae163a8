import type { TypedChange } from "../../shared/rules/relative.ts";
import { admits, type Rule } from "../../shared/rules/spec.ts";

/** In some countries its separator is a decimal point, and in others it separates thousands. */
export const MAY_BE_THOUSANDS = /^\+?[1-9]\d{0,2}[.,]\d{3}$/;
const DECIMAL = /^[-+]?(?:\d+[.,]?|\d*[.,]\d+)(?:e[-+]?\d+)?$/i;
const GROUPED = /^\+?[1-9]\d{0,2}([., _'’])\d{3}(?:\1\d{3})*$/;
/** No number that a rule admits is nearly this long. */
const LONGEST = 40;

/**
 * What a number that was given as text may mean for this rule: nothing, one value, or the decimal reading and then the
 * reading in thousands.
 */
export function readingsOf(typed: string, rule: Rule): number[] {
  if (typed.length > LONGEST) return [];
  const text = typed.replace(/^[\s“‘]+|[\s”’]+$/g, "").replace("−", "-");
  const [decimal, thousands] = [Number(text.replace(",", ".")), Number(text.replace(/\D/g, ""))];
  if (!MAY_BE_THOUSANDS.test(text)) return DECIMAL.test(text) ? [decimal] : GROUPED.test(text) ? [thousands] : [];
  // A program writes no trailing zero, so its 1.125 stands wherever that is the nearer reading to the rule's default.
  const isLikely = text.endsWith("0") || !admits(rule, decimal) || rule.value ** 2 > decimal * thousands;
  return admits(rule, thousands) && isLikely ? [decimal, thousands] : [decimal];
}

/** The same for the number in a relative change. Nobody means a factor of 1125 by `*1.125`, but some do by `*1,125`. */
export function readingsOfOperand({ operator, digits }: TypedChange, rule: Rule): number[] {
  if (operator.endsWith("=") || !MAY_BE_THOUSANDS.test(digits)) return readingsOf(digits, rule);
  return digits.includes(".") ? [Number(digits)] : [Number(digits.replace(",", ".")), Number(digits.replace(",", ""))];
}
