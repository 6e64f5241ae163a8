import type { Difficulty, Mode } from "../protocol/names.ts";
import { resolveRules } from "../../content/rules.ts";
import { RULE_BOOK } from "../../content/rules.ts";
import { type Rules } from "../rules/rules.ts";
import { isGroup, Rule, type RuleGroup } from "../rules/spec.ts";
import { clamp } from "../space/geometry.ts";

function usableRules(group: RuleGroup, recorded: unknown): object {
  const usable = Object.entries(group).map(([key, spec]): [string, unknown] => {
    const value = (recorded as Record<string, unknown> | null | undefined)?.[key];
    if (isGroup(spec)) return [key, usableRules(spec, value)];
    return [key, spec instanceof Rule && typeof value === "number" ? clamp(value, spec.min, spec.max) : undefined];
  });
  return Object.fromEntries(usable);
}

/** The recorded rules, clamped to this version's limits. A rule that the recording lacks gets this version's default. */
export const completeRules = (mode: Mode, difficulty: Difficulty, recorded: unknown): Rules =>
  resolveRules(mode, difficulty, [usableRules(RULE_BOOK, recorded)]);
