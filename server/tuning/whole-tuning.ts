import { DIFFICULTIES, RUN_MODES, type Difficulty, type RunMode } from "../../shared/protocol/names.ts";
import { flattenRules } from "../../shared/rules/flatten.ts";
import { checkTuning } from "./check.ts";
import { rulesFor, type Tuning } from "./tuning.ts";

/**
 * Every rule of one mode and difficulty, and under `modes` each value that is different elsewhere. Loaded by itself,
 * it gives all modes and difficulties the rules that `tunings` give them.
 */
export function wholeTuning(mode: RunMode, difficulty: Difficulty, tunings: readonly Tuning[]): Tuning {
  const rules = rulesFor(mode, difficulty, tunings);
  const shown = Object.entries(flattenRules(rules));
  const scoped: Record<string, number | undefined> = {};
  for (const other of RUN_MODES) {
    const cells = DIFFICULTIES.map((each) => [each, flattenRules(rulesFor(other, each, tunings))] as const);
    for (const [path, value] of shown) {
      const isShared = new Set(cells.map(([, values]) => values[path])).size === 1;
      for (const [each, values] of cells.filter(([, values]) => values[path] !== value))
        scoped[isShared ? `modes.${other}.${path}` : `modes.${other}.difficulties.${each}.${path}`] = values[path];
    }
  }
  return { ...rules, ...checkTuning(scoped, "rules") };
}
