import { RULE_BOOK } from "../../shared/rules/rules.ts";
import { isGroup, Rule, type RuleGroup } from "../../shared/rules/spec.ts";
import { flattenRules } from "../../shared/rules/flatten.ts";
import type { Language } from "../text/bilingual.ts";
import { RULES_IN_CHINESE } from "./chinese/rules.ts";

export interface ListedRule {
  readonly path: string;
  /** Such as `hero` or `enemies.boss`. */
  readonly section: string;
  readonly rule: Rule;
  readonly description: Record<Language, string>;
}

const chinese = flattenRules<string>(RULES_IN_CHINESE);

function listGroup(group: RuleGroup, keys: readonly string[]): ListedRule[] {
  return Object.entries(group).flatMap(([key, child]) => {
    if (isGroup(child)) return listGroup(child, [...keys, key]);
    if (!(child instanceof Rule)) return [];
    const path = [...keys, key].join(".");
    const section = keys.slice(0, keys[0] === "enemies" ? 2 : 1).join(".");
    return [{ path, section, rule: child, description: { en: child.description, zh: chinese[path] ?? "" } }];
  });
}

const { hero, enemies, ...rest } = RULE_BOOK;

/** The rules that are tuned most often come first. */
export const RULE_LIST = listGroup({ hero, enemies, ...rest }, []);
