import type { Difficulty, RunMode } from "../protocol/names.ts";
import { DIFFICULTY_OVERLAYS, MODE_OVERLAYS } from "./overlays.ts";
import { RULE_BOOK, type Overlay, type Rules } from "./rules.ts";
import { Fact, Rule, type RuleGroup } from "./spec.ts";

interface Tree {
  readonly [key: string]: number | string | Tree | undefined;
}

function resolveGroup(group: RuleGroup, overlays: readonly Tree[]): Tree {
  return Object.fromEntries(
    Object.entries(group).map(([key, spec]) => {
      if (spec instanceof Fact) return [key, spec.value];
      const given = overlays.map((overlay) => overlay[key]).filter((value) => value !== undefined);
      return [key, spec instanceof Rule ? (given.at(-1) ?? spec.value) : resolveGroup(spec, given as Tree[])];
    }),
  );
}

/** The rules in force: defaults, then the mode, the difficulty and each of `tunings`. The later wins. */
export function resolveRules(mode: RunMode, difficulty: Difficulty, tunings: readonly Overlay[] = []): Rules {
  return resolveGroup(RULE_BOOK, [MODE_OVERLAYS[mode], DIFFICULTY_OVERLAYS[mode][difficulty], ...tunings]) as Rules;
}
