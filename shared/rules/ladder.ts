import { DIFFICULTIES, stepOf, type Difficulty } from "../protocol/names.ts";
import { clamp } from "../space/geometry.ts";
import { flattenRules } from "./flatten.ts";
import { applyChange, type RelativeChange } from "./relative.ts";
import type { Overlay } from "./rules.ts";
import { Rule, type RuleGroup, type Unit } from "./spec.ts";

/** What a mode changes on some of the nine steps. `overlayOfStep` fills in the rest. */
export type Ladder = Readonly<Partial<Record<Difficulty, Overlay>>>;

type Changes = Readonly<Record<string, RelativeChange>>;

const times = (operand: number): RelativeChange => ({ operator: "*", operand });
const plus = (operand: number): RelativeChange => ({ operator: "+=", operand });

/**
 * Easy and Hard in a mode that does not give them, as changes to its own rules. Good only ever widens and Perfect only
 * narrows, so windows that are in order on Normal are in order on every step.
 */
const DEFAULT_EASY: Changes = {
  "beat.goodMs": times(1.15),
  "threat.damage": times(0.45),
  "threat.hp": times(0.9),
  "hero.hitGraceMs": plus(300),
  "anchor.warningBeats": plus(1),
};
const DEFAULT_HARD: Changes = {
  "beat.perfectMs": times(0.8),
  "threat.damage": times(2.2),
  "threat.hp": times(1.1),
  "coop.reviveBeats": plus(2),
};
/** What step 1 changes from Easy, and step 9 from Hard, in each rule that the mode does not give for it. */
const BELOW_EASY: Changes = { "beat.goodMs": times(1.1), "threat.damage": times(0.65), "hero.hitGraceMs": plus(200) };
const ABOVE_HARD: Changes = { "beat.perfectMs": times(0.9), "threat.damage": times(1.25) };
const DEFAULT_PATHS = [DEFAULT_EASY, DEFAULT_HARD, BELOW_EASY, ABOVE_HARD].flatMap(Object.keys);

/** A player feels these as ratios, so steps between two values are equal ratios. The rest are equal differences. */
const GEOMETRIC_UNITS: readonly Unit[] = ["HP", "attack", "×"];
/** Values in these units are seldom whole, so two that happen to be say nothing of those between them. */
const FRACTIONAL_UNITS: readonly Unit[] = ["×", "share", "rate"];
const SIGNIFICANT_DIGITS = 3;
const BISECTIONS = 40;

/** The value `part` of `parts` along from one positive number to another. It bisects, as `**` may differ between engines. */
function geometricBetween(from: number, to: number, part: number, parts: number): number {
  let [low, high, along] = [from, to, part / parts];
  for (let count = 0; count < BISECTIONS; count++) {
    const middle = Math.sqrt(low * high);
    if (along < 0.5) [high, along] = [middle, 2 * along];
    else [low, along] = [middle, 2 * along - 1];
  }
  return low;
}

/** Rounds a computed value to be as plain as those that it was computed from. */
function rounded(value: number, rule: Rule, sources: readonly number[]): number {
  const isWhole = !FRACTIONAL_UNITS.includes(rule.unit) && sources.every(Number.isInteger);
  return clamp(isWhole ? Math.round(value) : Number(value.toPrecision(SIGNIFICANT_DIGITS)), rule.min, rule.max);
}

function between(rule: Rule, from: number, to: number, part: number, parts: number): number {
  if (from === to) return from;
  const isGeometric = GEOMETRIC_UNITS.includes(rule.unit) && from > 0 && to > 0;
  const value = isGeometric ? geometricBetween(from, to, part, parts) : from + ((to - from) * part) / parts;
  return clamp(rounded(value, rule, [from, to]), Math.min(from, to), Math.max(from, to));
}

/** What lies at a path of keys in a tree of rules or of values. */
const at = (tree: object | undefined, keys: readonly string[]): unknown =>
  keys.reduce<unknown>((node, key) => (node as Record<string, unknown> | undefined)?.[key], tree);

/** One rule's value on a step, given its value `own` in the mode before any step. */
function valueOnStep(rule: Rule, path: string, own: number, ladder: Ladder, difficulty: Difficulty): number {
  const keys = path.split(".");
  const given = (step: Difficulty): number | undefined => at(ladder[step], keys) as number | undefined;
  const changed = (value: number, { [path]: change }: Changes): number =>
    change ? rounded(applyChange(value, change, rule), rule, [value]) : value;
  const normal = given("normal") ?? own;
  const easy = given("easy") ?? (ladder.easy ? own : changed(normal, DEFAULT_EASY));
  const hard = given("hard") ?? (ladder.hard ? own : changed(normal, DEFAULT_HARD));
  const fixed: Partial<Record<Difficulty, number>> = {
    ...{ easy, normal, hard },
    ...{ 1: changed(easy, BELOW_EASY), 9: changed(hard, ABOVE_HARD) },
  };
  const known = DIFFICULTIES.flatMap((each) => {
    const value = given(each) ?? fixed[each];
    return value === undefined ? [] : [{ step: stepOf(each), value }];
  });
  const step = stepOf(difficulty);
  const [below, above] = [known.findLast((each) => each.step <= step), known.find((each) => each.step >= step)];
  return below && above ? between(rule, below.value, above.value, step - below.step, above.step - below.step) : own;
}

/**
 * What a step changes in a mode whose own changes to `book` are `overlays`. Easy, Normal and Hard are whole: a rule that
 * one of them leaves out has the mode's own value there. On any other step, a rule that is not given lies between the
 * nearest steps that have it.
 */
export function overlayOfStep(
  book: RuleGroup,
  overlays: readonly Overlay[],
  ladder: Ladder,
  difficulty: Difficulty,
): Overlay {
  const paths = [...DEFAULT_PATHS, ...Object.values(ladder).flatMap((step) => Object.keys(flattenRules(step)))];
  const overlay: Record<string, unknown> = {};
  for (const path of new Set(paths)) {
    const keys = path.split(".");
    const rule = at(book, keys);
    if (!(rule instanceof Rule)) continue;
    const own = overlays.map((each) => at(each, keys)).findLast((value) => typeof value === "number") ?? rule.value;
    const group = keys.slice(0, -1).reduce((tree, key) => (tree[key] ??= {}) as typeof tree, overlay);
    group[keys.at(-1) ?? ""] = valueOnStep(rule, path, own, ladder, difficulty);
  }
  return overlay as Overlay;
}
