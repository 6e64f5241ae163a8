import { RULE_BOOK } from "../../content/rules.ts";
import { isGroup, Rule, type RuleGroup } from "../../shared/rules/spec.ts";
import { findMessage } from "../text/text.ts";

export interface ListedRule {
  readonly path: string;
  /** The group that the rule is listed under, such as `hero` or `enemies.boss`. */
  readonly section: string;
  readonly rule: Rule;
}

/** English is the rule's own description. A rule that every ability has is translated once, under `abilities.any`. */
export function describeRule({ path, rule }: ListedRule): string {
  const sharedPath = path.replace(/\.\w+\./, ".any.");
  return findMessage(`rules.${path}`) ?? findMessage(`rules.${sharedPath}`) ?? rule.description;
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
