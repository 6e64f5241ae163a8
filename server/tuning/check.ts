import { ruleBookWith } from "../../content/rules.ts";
import type { Level } from "../../shared/levels/level.ts";
import { DIFFICULTY_CHOICES } from "../../shared/protocol/names.ts";
import { changeOf, formatChange, splitChange, type TypedChange } from "../../shared/rules/relative.ts";
import { admits, ReadOnlyRule, isGroup, type Rule, type RuleGroup } from "../../shared/rules/spec.ts";
import { nearestKey } from "./nearest.ts";
import { readingsOf, readingsOfOperand } from "./numbers.ts";
import { childOf, describeRange, fileShape, keyIn, plainWord } from "./shape.ts";
import type { Tuning } from "./tuning.ts";

/** A tuning or a level that cannot be used. Its message is one line for the person who wrote it. */
export class TuningError extends Error {}

interface Tree {
  [key: string]: number | string | Tree;
}

const LONGEST_QUOTE = 40;

const quote = (text: string): string =>
  JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

export const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

export function describeValue(value: unknown): string {
  if (typeof value === "string") return `the text ${quote(value)}`;
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  if (value === null || value === undefined) return "empty";
  return isMapping(value) ? "a group of keys" : "a list";
}

/** For a refused value that may have been meant as a relative change. */
function adviceFor(value: unknown, { min }: Rule): string {
  if (typeof value === "number" && value < 0 && min >= 0) return `. To subtract, write -=${-value}`;
  return typeof value === "string" && /^\s*[-+*/×]|%\s*$/.test(value)
    ? ", or a change such as *0.8, /2, +=10, -=10 or +20%"
    : "";
}

/** Walks one tuning beside the shape of a file. Paths are lists of keys from the top. */
export class RulesChecker {
  /** `refuseAt` throws, for a problem with the key at this path. */
  constructor(
    private readonly refuseAt: (path: readonly string[], problem: string) => never,
    private readonly takesRelative = false,
  ) {}

  /** Checks `given`, and adds what it holds to `into`. */
  group(shape: RuleGroup, given: unknown, path: readonly string[], into: Tree): void {
    // A group whose lines have all been commented out.
    if (given === null || given === undefined) return;
    if (!isMapping(given)) {
      const keys = Object.keys(shape).join(", ");
      this.refuseAt(
        path,
        `${path.join(".") || "the top level"} is ${describeValue(given)}, but must hold keys among: ${keys}`,
      );
    }
    for (const [key, value] of Object.entries(given)) this.entry(shape, key, value, path, into);
  }

  /** Moves what was given by difficulty and then mode to its place by mode and then difficulty. */
  putModesFirst(tuning: Tree, book: RuleGroup): void {
    for (const [difficulty, part] of Object.entries((tuning.difficulties ?? {}) as Record<string, Tree>)) {
      for (const [mode, rules] of Object.entries(part.modes ?? {})) {
        const path = ["modes", mode, "difficulties", difficulty];
        const into = path.reduce((tree, key) => (tree[key] ??= {}) as Tree, tuning);
        this.group(book, rules, path, into);
      }
      delete part.modes;
    }
  }

  private entry(shape: RuleGroup, dotted: string, value: unknown, parent: readonly string[], into: Tree): void {
    const dot = dotted.search(/[.。]/);
    const typed = dot < 0 ? dotted : dotted.slice(0, dot);
    const given = dot < 0 ? value : { [dotted.slice(dot + 1)]: value };
    const key = keyIn(shape, typed) ?? typed;
    const path = [...parent, key];
    const spec = childOf(shape, key) ?? this.refuseKey(shape, key, parent);
    if (isGroup(spec)) return this.group(spec, given, path, (into[key] ??= {}) as Tree);
    if (spec instanceof ReadOnlyRule) {
      if (typeof given !== "string" || plainWord(given) !== plainWord(spec.value))
        this.refuseAt(path, `${path.join(".")} is ${describeValue(given)}, but cannot be changed from "${spec.value}"`);
      into[key] = spec.value;
      return;
    }
    const change = typeof given === "string" && this.takesRelative ? splitChange(given) : undefined;
    const checked = change ? this.change(spec, change, String(given), path) : this.number(spec, given, path);
    if (key in into) this.refuseAt(path, `${path.join(".")} is given twice`);
    into[key] = checked;
  }

  private number(rule: Rule, given: unknown, keys: readonly string[]): number {
    const path = keys.join(".");
    const value = (typeof given === "string" ? this.reading(readingsOf(given, rule), given, keys) : undefined) ?? given;
    if (admits(rule, value)) return value;
    const advice = this.takesRelative ? adviceFor(value, rule) : "";
    this.refuseAt(keys, `${path} is ${describeValue(value)}, but must be ${describeRange(rule)}${advice}`);
  }

  /** Whether its result is within the rule's limits depends on the value in force, so `checkTogether` tests that. */
  private change(rule: Rule, typed: TypedChange, given: string, keys: readonly string[]): string {
    const change = changeOf(typed.operator, this.reading(readingsOfOperand(typed, rule), given, keys) ?? NaN, rule);
    if (typeof change === "string") this.refuseAt(keys, `${keys.join(".")} is ${given}, which ${change}`);
    return formatChange(change);
  }

  private reading([value, other]: readonly number[], given: string, keys: readonly string[]): number | undefined {
    if (other === undefined) return value;
    this.refuseAt(
      keys,
      `${keys.join(".")} is ${given}, which is ambiguous: write ${other} with no separator, or ${value}`,
    );
  }

  private refuseKey(shape: RuleGroup, key: string, parent: readonly string[]): never {
    if (/^\d+$/.test(key) && parent.at(-1) === "difficulties")
      this.refuseAt([...parent, key], `${key} is no difficulty. Give ${DIFFICULTY_CHOICES}`);
    if (/^\d+$/.test(key))
      this.refuseAt([...parent, key], `${key} stands where a key should. Between { and }, a comma ends a number`);
    const nearest = [...parent, nearestKey(shape, key)].join(".");
    const prefix = parent.map((name) => `${name}.`).join("");
    const allowed = Object.keys(shape).join(", ");
    this.refuseAt(
      [...parent, key],
      `unknown key "${prefix}${quote(key).slice(1)}. Did you mean "${nearest}"? Allowed here: ${allowed}`,
    );
  }
}

/**
 * Checks parsed data, in which a key may be a dotted path and a number may be text or a relative change. `source` names it in a
 * `TuningError`. With a `level`, the data may also hold that level's named numbers.
 */
export function checkTuning(data: unknown, source: string, level?: Level): Tuning {
  const tuning: Tree = {};
  const checker = new RulesChecker((_, problem) => {
    throw new TuningError(`${source}: ${problem}`);
  }, true);
  checker.group(fileShape(level), data, [], tuning);
  checker.putModesFirst(tuning, ruleBookWith(level));
  return tuning;
}
