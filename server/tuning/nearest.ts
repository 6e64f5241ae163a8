import { closest, distance } from "fastest-levenshtein";
import type { RuleGroup } from "../../shared/rules/spec.ts";
import { pathsIn } from "./shape.ts";

/** No key is nearly this long, and edit distance is quadratic. */
const LONGEST_COMPARED = 64;

/** What an unknown key in `group` most likely meant: a misspelt child, or else a key written too near the top. */
export function nearestKey(group: RuleGroup, key: string): string {
  const typed = key.slice(0, LONGEST_COMPARED).toLowerCase();
  const children = Object.keys(group);
  const lowerCase = children.map((child) => child.toLowerCase());
  const nearest = closest(typed, lowerCase);
  const isTypo = distance(typed, nearest) <= Math.max(1, typed.length / 3);
  const deeper = isTypo ? undefined : pathsIn(group).find((path) => path.toLowerCase().endsWith(`.${typed}`));
  return deeper ?? children[lowerCase.indexOf(nearest)] ?? nearest;
}
