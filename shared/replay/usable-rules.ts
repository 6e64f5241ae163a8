import type { Overlay } from "../rules/rules.ts";
import { isGroup, Rule, type RuleGroup } from "../rules/spec.ts";
import { clamp } from "../space/geometry.ts";

/**
 * A value for every rule of a group, from untrusted sources. Each rule takes the number of the first source that has
 * one, or else its default, clamped to its limits.
 */
export function usableRules(group: RuleGroup, ...sources: unknown[]): Overlay {
  const entries = Object.entries(group).map(([key, spec]): [string, Overlay[string]] => {
    const values = sources.map((source) => (source as Record<string, unknown> | null | undefined)?.[key]);
    if (isGroup(spec)) return [key, usableRules(spec, ...values)];
    if (!(spec instanceof Rule)) return [key, spec.value];
    return [key, clamp(values.find((value) => typeof value === "number") ?? spec.value, spec.min, spec.max)];
  });
  return Object.fromEntries(entries);
}
