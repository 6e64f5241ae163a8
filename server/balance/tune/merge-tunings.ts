import { modeOf } from "../../../content/catalog.ts";
import type { Level } from "../../../shared/levels/level.ts";
import { DIFFICULTIES } from "../../../shared/protocol/names.ts";
import { checkTuning } from "../../tuning/check.ts";
import { modesWith } from "../../tuning/shape.ts";
import { rulesFor, type Tuning } from "../../tuning/tuning.ts";
import { tunedValues } from "../rule-values.ts";
import { valueAt } from "../rule-range.ts";

export const scopeOf = (mode: string, difficulty: string): string => `modes.${mode}.difficulties.${difficulty}`;

/** One tuning that has the effect of several, in every mode and `level`, on every difficulty. */
export function mergeTunings(tunings: readonly Tuning[], level?: Level): Tuning {
  const cells = modesWith(level).flatMap((mode) =>
    DIFFICULTIES.map((difficulty) => ({ mode, difficulty, rules: rulesFor(mode, difficulty, tunings) })),
  );
  const entries = cells.flatMap(({ mode, difficulty, rules }) =>
    Object.entries(tunedValues(mode, difficulty, rules)).map(([path, value]) => {
      const holdsEverywhere = cells.every((cell) => valueAt(cell.rules, path) === value);
      return [holdsEverywhere ? path : `${scopeOf(modeOf(mode).id, difficulty)}.${path}`, value] as const;
    }),
  );
  return checkTuning(Object.fromEntries(entries), "tune", level);
}
