import type { ModeOrLevel } from "../../content/catalog.ts";
import type { RuleValues } from "../../shared/protocol/lab.ts";
import type { Difficulty } from "../../shared/protocol/names.ts";
import { flattenRules } from "../../shared/rules/flatten.ts";
import { resolveRules } from "../../content/rules.ts";
import type { Rules } from "../../shared/rules/rules.ts";

/** The rules that differ from the game's own. */
export function tunedValues(mode: ModeOrLevel, difficulty: Difficulty, rules: Rules): RuleValues {
  const own = flattenRules(resolveRules(mode, difficulty));
  return Object.fromEntries(Object.entries(flattenRules(rules)).filter(([path, value]) => value !== own[path]));
}
