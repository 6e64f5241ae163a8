import { RULE_BOOK } from "../../content/rules.ts";
import { isGroup, Rule, type RuleGroup } from "../../shared/rules/spec.ts";
import { findMessage, language } from "../text/text.ts";

export interface ListedRule {
  readonly path: string;
  /** The group that the rule is listed under, such as `hero` or `enemies.boss`. */
  readonly section: string;
  readonly rule: Rule;
}

/** A rule that every ability has is translated once, under `abilities.any`. */
const translationAt = (path: string): string | undefined =>
  findMessage(`rules.${path}`) ?? findMessage(`rules.${path.replace(/\.\w+\./, ".any.")}`);

/** A rule with no translation of its own borrows that of a rule with the same English description, or stays in English. */
export function describeRule({ path, rule: { description } }: ListedRule): string {
  const alike = (): string[] =>
    RULE_LIST.flatMap((other) => (other.rule.description === description && translationAt(other.path)) || []);
  return translationAt(path) ?? (language.value === "en" ? undefined : alike()[0]) ?? description;
}

function listGroup(group: RuleGroup, keys: readonly string[]): ListedRule[] {
  return Object.entries(group).flatMap(([key, child]) => {
    if (isGroup(child)) return listGroup(child, [...keys, key]);
    if (!(child instanceof Rule)) return [];
    const path = [...keys, key].join(".");
    const section = keys.slice(0, keys[0] === "enemies" ? 2 : 1).join(".");
    return [{ path, section, rule: child }];
  });
}

const { hero = {}, enemies = {}, ...rest } = RULE_BOOK;

/** The rules that are tuned most often come first. */
export const RULE_LIST = listGroup({ hero, enemies, ...rest }, []);
