import type { ModeOrLevel } from "../../content/catalog.ts";
import type { RuleValues } from "../../shared/protocol/lab.ts";
import type { Difficulty } from "../../shared/protocol/names.ts";
import { resolveRules } from "../../content/rules.ts";
import type { Overlay, Rules } from "../../shared/rules/rules.ts";

/** The values in `rules` that differ from those in `base`. */
export function changedValues(rules: Rules, base: Rules): RuleValues {
  const changed: Record<string, number> = {};
  // A grid asks this of thousands of sets of rules, so no path is built for a rule that is the same.
  function compare(group: Overlay, baseGroup: Overlay, prefix: string): void {
    for (const key in group) {
      const value = group[key];
      if (typeof value === "object") compare(value, baseGroup[key] as Overlay, `${prefix}${key}.`);
      else if (value !== baseGroup[key]) changed[prefix + key] = value as number;
    }
  }
  compare(rules as unknown as Overlay, base as unknown as Overlay, "");
  return changed;
}

/** The rules that differ from the game's own. */
export const tunedValues = (mode: ModeOrLevel, difficulty: Difficulty, rules: Rules): RuleValues =>
  changedValues(rules, resolveRules(mode, difficulty));
