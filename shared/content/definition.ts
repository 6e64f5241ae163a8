import type { Rules } from "../rules/rules.ts";
import type { RuleGroup, ValuesOf } from "../rules/spec.ts";

/** What every piece of content states about itself. */
export interface Definition {
  /** Its folder's name in camel case. Events, recordings and tuning files know it by this. */
  readonly id: string;
  /** Its place in lists. One with no order comes after those that have one, by id. */
  readonly order?: number;
  readonly rules: RuleGroup;
}

/** A definition whose own rules can be read with their types. */
export interface HasRules<Book> {
  /** Its figures among the rules in force. */
  rulesIn(rules: Rules): ValuesOf<Book>;
}

/** Adds `rulesIn` to a definition whose rules stand in this group of a tuning file, under its id. */
export function withRules<Given extends Definition>(
  group: "enemies" | "attacks" | "abilities" | "heroes" | "weapons",
  definition: Given,
): Given & HasRules<Given["rules"]> {
  const { id } = definition;
  // Behaviours ask on every tick, nearly always with the same rules.
  let [lastRules, own]: [Rules | undefined, unknown] = [undefined, undefined];
  function rulesIn(rules: Rules): ValuesOf<Given["rules"]> {
    if (rules !== lastRules) [lastRules, own] = [rules, rules[group]?.[id] ?? {}];
    return own as ValuesOf<Given["rules"]>;
  }
  return { ...definition, rulesIn };
}
