import { modeOf } from "../../../content/catalog.ts";
import { difficultyOf, type Difficulty } from "../../../shared/protocol/names.ts";
import { checkTuning, TuningError } from "../../tuning/check.ts";
import { isReadBy } from "../../tuning/contradictions.ts";
import { checkedRange, type RuleRange, type TypedRange } from "../rule-range.ts";
import { modeOrLevelOf, type RunChoice } from "../run-choice.ts";

const MAX_RANGES = 8;
const IN_DIFFICULTY = /^difficulties\.([^.]+)\.(.+)$/i;

/** A rule that the search may move. */
export interface VariedRule extends RuleRange {
  /** Its key in a tuning: its path, under `difficulties` if it moves on one only. */
  readonly key: string;
  /** The targets' difficulties on which it moves. */
  readonly difficulties: readonly [Difficulty, ...Difficulty[]];
}

function refuse(problem: string): never {
  throw new TuningError(`--vary: ${problem}`);
}

function variedRule(given: TypedRange, choice: RunChoice, targeted: readonly Difficulty[]): VariedRule {
  const [, name, path = given.path] = IN_DIFFICULTY.exec(given.path) ?? [];
  // This refuses an unknown difficulty, and suggests the nearest.
  if (name !== undefined) checkTuning({ difficulties: { [name]: {} } }, "--vary");
  const only = difficultyOf(name?.toLowerCase());
  const range = checkedRange({ ...given, path }, "--vary", choice.level);
  const played = modeOrLevelOf(choice);
  if (!isReadBy(played)(range.path)) refuse(`${modeOf(played).id} never reads ${range.path}`);
  const [first, ...others] = targeted.filter((difficulty) => name === undefined || difficulty === only);
  if (first === undefined) refuse(`no target is on ${name}, so ${given.path} would have no effect`);
  return { ...range, key: only ? `difficulties.${only}.${range.path}` : range.path, difficulties: [first, ...others] };
}

/** Throws a `TuningError` for a range that is wrong, or that could not move any target. */
export function variedRules(
  given: readonly TypedRange[],
  choice: RunChoice,
  targeted: readonly Difficulty[],
): VariedRule[] {
  if (given.length === 0) refuse("give at least one rule that may change, such as hero.hp=200..400");
  if (given.length > MAX_RANGES) refuse(`at most ${MAX_RANGES} rules can be varied`);
  const rules = given.map((range) => variedRule(range, choice, targeted));
  rules.forEach(({ path, difficulties }, index) => {
    const earlier = rules.slice(0, index).flatMap((other) => (other.path === path ? other.difficulties : []));
    const shared = difficulties.find((difficulty) => earlier.includes(difficulty));
    if (shared) refuse(`${path} is given twice for ${shared}`);
  });
  return rules;
}
