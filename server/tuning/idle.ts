import { modeOf, type ModeOrLevel } from "../../content/catalog.ts";
import type { Level } from "../../shared/levels/level.ts";
import { DIFFICULTIES, type Difficulty } from "../../shared/protocol/names.ts";
import { flattenRules } from "../../shared/rules/flatten.ts";
import { isReadBy } from "./contradictions.ts";
import { modesWith } from "./shape.ts";
import { rulesFor, type Step, type Tuning } from "./tuning.ts";

/** The modes and difficulties that a command plays. */
export interface Scope {
  readonly modes: readonly ModeOrLevel[];
  readonly difficulties: readonly Difficulty[];
}

export const everywhere = (level?: Level): Scope => ({ modes: modesWith(level), difficulties: DIFFICULTIES });

/** For each mode and difficulty, the steps that set a rule which that mode reads. */
function stepsIn({ modes, difficulties }: Scope, tunings: readonly Tuning[]): Step[][] {
  return modes.flatMap((mode) => {
    const isRead = isReadBy(mode);
    return difficulties.map((difficulty) => {
      const steps: Step[] = [];
      rulesFor(mode, difficulty, tunings, (step) => void (isRead(step.path) && steps.push(step)));
      return steps;
    });
  });
}

/**
 * For each tuning, why it has no effect anywhere in the scope, or undefined if it has one. An empty tuning, or one that
 * repeats the value in force, does what it says and so counts as having one.
 */
export function whyIdle(tunings: readonly Tuning[], scope: Scope): (string | undefined)[] {
  const cells = stepsIn(scope, tunings);
  return tunings.map((tuning, index) => {
    if (Object.keys(flattenRules(tuning)).length === 0) return undefined;
    const own = (steps: readonly Step[]): Step[] => steps.filter((step) => step.tuning === index);
    if (cells.every((steps) => own(steps).length === 0)) {
      const modes = scope.modes.map((mode) => modeOf(mode).id).join(" or ");
      return `it sets no rule that ${modes} reads on ${scope.difficulties.join(" or ")}`;
    }
    const lasting = cells.flatMap((steps) => {
      const replaced = new Set(steps.filter((step) => step.tuning > index && !step.relative).map(({ path }) => path));
      return own(steps).filter(({ path }) => !replaced.has(path));
    });
    const [first] = lasting;
    if (!first) return "a later value replaces it";
    if (lasting.some(({ value, relative }) => value !== relative?.before)) return undefined;
    return `${first.relative?.text} leaves ${first.path} at ${first.value}${first.rule.whole ? ", as it is a whole number" : ""}`;
  });
}
