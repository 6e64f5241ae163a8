import { modeOf } from "../../content/catalog.ts";
import type { Difficulty, Mode } from "../../shared/protocol/names.ts";
import { flattenRules } from "../../shared/rules/flatten.ts";
import { isReadBy } from "./contradictions.ts";
import type { Scope } from "./idle.ts";
import { rulesFor, type Tuning } from "./tuning.ts";

/** One of two sets of rules that are compared. */
export interface Side {
  readonly tunings: readonly Tuning[];
  /** Without one, it is compared on each difficulty of the scope. */
  readonly difficulty?: Difficulty | undefined;
}

/** One rule's two values in one mode, and on one difficulty unless the sides name their own. */
export interface Pair {
  readonly path: string;
  readonly mode: Mode;
  readonly difficulty: Difficulty | null;
  readonly from: number;
  readonly to: number;
}

/** A line of a tuning file, with the values that it replaces. */
export interface ScopedChange {
  readonly key: string;
  readonly to: number;
  readonly from: readonly number[];
}

export const differs = ({ from, to }: Pair): boolean => from !== to;

/** Every rule that each mode of the scope reads, on both sides. */
export function pairRules(from: Side, to: Side, { modes, difficulties }: Scope): Pair[] {
  const isFixed = (from.difficulty ?? to.difficulty) !== undefined;
  return modes.flatMap((played) => {
    const [mode, isRead] = [modeOf(played).id, isReadBy(played)];
    return difficulties.flatMap((difficulty) => {
      const valuesOf = (side: Side): Record<string, number> =>
        flattenRules(rulesFor(played, side.difficulty ?? difficulty, side.tunings));
      const after = valuesOf(to);
      return Object.entries(valuesOf(from))
        .filter(([path]) => isRead(path))
        .map(([path, value]) => ({
          path,
          mode,
          difficulty: isFixed ? null : difficulty,
          from: value,
          to: after[path] ?? value,
        }));
    });
  });
}

function groupBy(pairs: readonly Pair[], keyOf: (pair: Pair) => string): Map<string, Pair[]> {
  const groups = new Map<string, Pair[]>();
  for (const pair of pairs) groups.set(keyOf(pair), [...(groups.get(keyOf(pair)) ?? []), pair]);
  return groups;
}

const inMode = ({ mode }: Pair): string => `modes.${mode}.`;
const inDifficulty = ({ difficulty }: Pair): string => (difficulty === null ? "" : `difficulties.${difficulty}.`);
const SCOPES = [(): string => "", inDifficulty, inMode, (pair: Pair): string => inMode(pair) + inDifficulty(pair)];

/** One rule's changes under one kind of scope, or undefined if a scope would need two values. */
function changesUnder(pairs: readonly Pair[], scopeOf: (pair: Pair) => string): ScopedChange[] | undefined {
  const changes: ScopedChange[] = [];
  for (const [key, group] of groupBy(pairs, (pair) => scopeOf(pair) + pair.path)) {
    const changed = group.filter(differs);
    const to = changed[0]?.to;
    if (to === undefined) continue;
    if (group.some((pair) => pair.to !== to)) return undefined;
    changes.push({ key, to, from: changed.map(({ from }) => from) });
  }
  return changes;
}

/** The fewest lines that turn every `from` into its `to`. Those with no scope come first. */
export function scopedChanges(pairs: readonly Pair[]): ScopedChange[] {
  const changes = [...groupBy(pairs, ({ path }) => path).values()].flatMap((ofRule) => {
    const choices = SCOPES.map((scopeOf) => changesUnder(ofRule, scopeOf)).filter((each) => each !== undefined);
    return choices.sort((one, other) => one.length - other.length)[0] ?? [];
  });
  const rankOf = ({ key }: ScopedChange): number => Number(/^(?:modes|difficulties)\./.test(key));
  return changes.sort((one, other) => rankOf(one) - rankOf(other));
}
