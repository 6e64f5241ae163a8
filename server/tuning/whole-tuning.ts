import { modeOf, type ModeOrLevel } from "../../content/catalog.ts";
import { DIFFICULTIES, type Difficulty } from "../../shared/protocol/names.ts";
import { flattenRules } from "../../shared/rules/flatten.ts";
import { checkTuning } from "./check.ts";
import { modesWith } from "./shape.ts";
import { rulesFor, type Tuning } from "./tuning.ts";

/**
 * Every rule of one mode and difficulty, and under `modes` each value that is different elsewhere. Loaded by itself,
 * it gives all modes and difficulties the rules that `tunings` give them.
 */
export function wholeTuning(mode: ModeOrLevel, difficulty: Difficulty, tunings: readonly Tuning[]): Tuning {
  const rules = rulesFor(mode, difficulty, tunings);
  const shown = Object.entries(flattenRules(rules));
  const scoped: Record<string, number | undefined> = {};
  const level = typeof mode === "string" ? undefined : mode;
  for (const played of modesWith(level)) {
    const other = modeOf(played).id;
    const cells = DIFFICULTIES.map((each) => [each, flattenRules(rulesFor(played, each, tunings))] as const);
    for (const [path, value] of shown) {
      const isShared = new Set(cells.map(([, values]) => values[path])).size === 1;
      for (const [each, values] of cells.filter(([, values]) => path in values && values[path] !== value))
        scoped[isShared ? `modes.${other}.${path}` : `modes.${other}.difficulties.${each}.${path}`] = values[path];
    }
  }
  return { ...(rules as object), ...checkTuning(scoped, "rules", level) };
}
