import { MODES, type ModeOrLevel } from "../../content/catalog.ts";
import { ruleBookWith } from "../../content/rules.ts";
import type { Level } from "../../shared/levels/level.ts";
import { DIFFICULTIES, difficultyOf } from "../../shared/protocol/names.ts";
import { isGroup, Rule, type ReadOnlyRule, type RuleGroup } from "../../shared/rules/spec.ts";

const scopes = (names: readonly string[], group: RuleGroup): RuleGroup =>
  Object.fromEntries(names.map((name) => [name, group]));

/** The built-in modes, and a level file's in place of any that has its id. */
export const modesWith = (level?: Level): ModeOrLevel[] => [
  ...MODES.ids.filter((id) => id !== level?.id),
  ...(level ? [level] : []),
];

/** Every key that a tuning file may hold: the rule book, and the rule book again under each scope, in either order. */
export function fileShape(level?: Level): RuleGroup {
  const book = ruleBookWith(level);
  const modes = [...MODES.ids, ...(level ? [level.id] : [])];
  return {
    ...book,
    difficulties: scopes(DIFFICULTIES, { ...book, modes: scopes(modes, book) }),
    modes: scopes(modes, { ...book, difficulties: scopes(DIFFICULTIES, book) }),
  };
}

export const childOf = (group: RuleGroup, key: string): Rule | ReadOnlyRule | RuleGroup | undefined =>
  Object.hasOwn(group, key) ? group[key] : undefined;

/** A word without its letter case, quotes and separators. No two keys of a group are the same in this form. */
export const plainWord = (typed: string): string => typed.toLowerCase().replace(/[\s_“”‘’-]/g, "");

/** The key of `group` that was typed, if any. A step of difficulty may be typed as its number. */
export const keyIn = (group: RuleGroup, typed: string): string | undefined =>
  Object.hasOwn(group, typed)
    ? typed
    : Object.keys(group).find((key) => plainWord(key) === plainWord(typed) || key === difficultyOf(typed));

/** The rule at a dotted path such as `hero.hp` or `difficulties.hard.hero.hp`, if there is one. */
export function ruleAt(path: string, level?: Level): Rule | undefined {
  let node: Rule | ReadOnlyRule | RuleGroup | undefined = fileShape(level);
  for (const key of path.split(".")) node = node && isGroup(node) ? childOf(node, key) : undefined;
  return node instanceof Rule ? node : undefined;
}

/** The dotted path of everything under `group`, parents first. */
export const pathsIn = (group: RuleGroup): string[] =>
  Object.entries(group).flatMap(([key, child]) =>
    isGroup(child) ? [key, ...pathsIn(child).map((path) => `${key}.${path}`)] : [key],
  );

/** Such as "a whole number from 1 to 256 (beats)". */
export const describeRange = ({ min, max, whole, unit }: Rule): string =>
  `a ${whole ? "whole " : ""}number from ${min} to ${max} (${unit})`;
