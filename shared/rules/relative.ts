import type { Rule } from "./spec.ts";

/** A change to whatever value a rule has, such as `*0.8`. */
export interface RelativeChange {
  readonly operator: "*" | "/" | "+=" | "-=";
  readonly operand: number;
}

/** A relative change as it was typed, whose digits may still be read in more than one way. */
export interface TypedChange {
  readonly operator: RelativeChange["operator"] | "+%" | "-%" | "*%";
  readonly digits: string;
}

const DIGITS = String.raw`([\d.,][\d.,_'’ ]*?(?:e[-+]?\d+)?)`;
/** A bare sign is missing here, because `+10` and `-10` are plain numbers. */
const FORMS = (
  [
    ["*", `[*x×]=? *${DIGITS}`],
    ["*", `${DIGITS} *[x×]`],
    ["*%", `[*x×]=? *${DIGITS} *%`],
    ["/", `[/÷]=? *${DIGITS}`],
    ["+=", `\\+= *${DIGITS}`],
    ["-=", `[-−]= *${DIGITS}`],
    ["+%", `\\+=? *${DIGITS} *%`],
    ["-%", `[-−]=? *${DIGITS} *%`],
  ] as const
).map(([operator, pattern]) => ({ operator, pattern: new RegExp(`^${pattern}$`, "i") }));
/** No change is nearly this long, and the patterns take quadratic time. */
const LONGEST = 40;
/** A double's last digits are noise: without rounding, 0.1 × 3 would show as 0.30000000000000004. */
const SIGNIFICANT_DIGITS = 12;

const tidy = (value: number): number => Number(value.toPrecision(SIGNIFICANT_DIGITS));

/** Undefined if the text does not have the form of a relative change. */
export function splitChange(typed: string): TypedChange | undefined {
  const text = typed.length > LONGEST ? "" : typed.normalize("NFKC").replace(/^[\s“‘]+|[\s”’]+$/g, "");
  for (const { operator, pattern } of FORMS) {
    const [, digits] = pattern.exec(text) ?? [];
    if (digits !== undefined) return { operator, digits };
  }
  return undefined;
}

/** The change that `number` makes after this operator. If it cannot apply to the rule, the reason in words. */
export function changeOf(operator: TypedChange["operator"], number: number, rule: Rule): RelativeChange | string {
  if (!Number.isFinite(number)) return "is not a change that can be read, such as *0.8, /2, +=10, -=10 or +20%";
  if (operator === "*%") return { operator: "*", operand: tidy(number / 100) };
  if (operator === "+%" || operator === "-%") {
    const [sign, share] = [operator === "+%" ? 1 : -1, tidy(number / 100)];
    const factor = tidy(1 + sign * share);
    if (factor < 0) return "takes away more than the whole value";
    if (rule.unit === "share") return `is ambiguous for a share: write *${factor}, or ${operator[0]}=${share}`;
    return { operator: "*", operand: factor };
  }
  if (operator === "/" && number === 0) return "divides by zero";
  if (operator.endsWith("=") && rule.whole && !Number.isInteger(number))
    return `is a fraction, and the rule is a whole number (${rule.unit})`;
  return { operator, operand: number };
}

/** Reads a change whose number has no separators but a decimal point or comma. Undefined if it is no valid change. */
export function parseChange(text: string, rule: Rule): RelativeChange | undefined {
  const typed = splitChange(text);
  const change = typed && changeOf(typed.operator, Number(typed.digits.replace(",", ".")), rule);
  return typeof change === "object" ? change : undefined;
}

/** A fourth decimal shows that the point does not separate thousands. */
export function formatChange({ operator, operand }: RelativeChange): string {
  const isAmbiguous = operator.endsWith("=") && /^[1-9]\d{0,2}\.\d{3}$/.test(String(operand));
  return `${operator}${operand}${isAmbiguous ? "0" : ""}`;
}

/** The result is rounded for a rule that is a whole number, and may lie outside the rule's limits. */
export function applyChange(value: number, { operator, operand }: RelativeChange, { whole }: Rule): number {
  const exact = { "*": value * operand, "/": value / operand, "+=": value + operand, "-=": value - operand }[operator];
  if (exact === value) return value;
  return whole ? Math.round(tidy(exact)) : tidy(exact);
}
