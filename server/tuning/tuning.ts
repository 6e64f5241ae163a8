import type { ModeOrLevel } from "../../content/catalog.ts";
import { resolveRules, ruleBookWith } from "../../content/rules.ts";
import type { Difficulty, Mode } from "../../shared/protocol/names.ts";
import { applyChange, parseChange } from "../../shared/rules/relative.ts";
import type { Overlay, Rules } from "../../shared/rules/rules.ts";
import { isGroup, Rule, type RuleGroup } from "../../shared/rules/spec.ts";
import { childOf } from "./shape.ts";

/**
 * A checked tuning file, as plain data in the file's own shape: rules, and more of them under `modes` and
 * `difficulties`. A rule holds a number, or a relative change as text, such as `*0.8`.
 */
export type Tuning = Overlay;

/** What one line of a tuning does in one mode and difficulty. */
export interface Step {
  /** The index of its tuning. */
  readonly tuning: number;
  /** The rule's path, without a scope. */
  readonly path: string;
  readonly rule: Rule;
  /** It lies outside the rule's limits if a relative change took it there. */
  readonly value: number;
  readonly relative?: { readonly text: string; readonly before: number };
}

const scopeOf = (tuning: Tuning | undefined, scopes: "modes" | "difficulties", name: string): Tuning | undefined =>
  (tuning?.[scopes] as Readonly<Record<string, Tuning>> | undefined)?.[name];

/** The parts of a file that apply, with the narrowest scope last. */
function overlaysOf(tuning: Tuning, mode: Mode, difficulty: Difficulty): Overlay[] {
  const inMode = scopeOf(tuning, "modes", mode);
  const byDifficulty = [tuning, inMode].map((each) => scopeOf(each, "difficulties", difficulty));
  return [tuning, inMode, ...byDifficulty].filter((overlay) => overlay !== undefined);
}

interface Values {
  [key: string]: number | Values;
}

/**
 * The rules in force: the defaults, then the mode, the difficulty and each of `tunings`, in turn. `checkTogether`
 * refuses a relative change that passes a limit. Here it stops at the limit, because a server's tunings also apply to
 * levels that players bring later.
 */
export function rulesFor(
  mode: ModeOrLevel,
  difficulty: Difficulty,
  tunings: readonly Tuning[],
  onStep?: (step: Step) => void,
): Rules {
  function apply(group: RuleGroup, overlay: Overlay, values: Values, prefix: string, tuning: number): void {
    for (const [key, given] of Object.entries(overlay)) {
      const [rule, path] = [childOf(group, key), prefix + key];
      if (rule && isGroup(rule) && given) apply(rule, given as Overlay, values[key] as Values, `${path}.`, tuning);
      if (!(rule instanceof Rule)) continue;
      if (typeof given === "number") {
        values[key] = given;
        onStep?.({ tuning, path, rule, value: given });
      } else if (typeof given === "string") {
        const [before, change] = [values[key] as number, parseChange(given, rule)];
        if (!change) throw new Error(`The tuning was not checked: ${path} is ${given}`);
        const value = applyChange(before, change, rule);
        values[key] = Math.min(rule.max, Math.max(rule.min, value));
        onStep?.({ tuning, path, rule, value, relative: { text: given, before } });
      }
    }
  }
  const [id, level] = typeof mode === "string" ? [mode] : [mode.id, mode];
  const [rules, book] = [resolveRules(mode, difficulty), ruleBookWith(level)];
  tunings.forEach((tuning, index) => {
    for (const overlay of overlaysOf(tuning, id, difficulty))
      apply(book, overlay, rules as unknown as Values, "", index);
  });
  return rules;
}
