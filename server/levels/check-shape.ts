import { closest } from "fastest-levenshtein";
import type * as z from "zod/mini";
import { levelSchema, type Level } from "../../shared/levels/level.ts";
import { describeValue, isMapping } from "../tuning/check.ts";
import { MAY_BE_THOUSANDS } from "../tuning/numbers.ts";
import { plainWord } from "../tuning/shape.ts";
import { describePath, LevelProblem, refuse, type KeyPath } from "./problem.ts";

type Schema = z.core.$ZodTypes;

const EXPECTED: Readonly<Record<string, string>> = {
  number: "a number",
  int: "a whole number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "a group of keys",
  record: "a group of keys",
};
/** What a limit on the length of each type counts. */
const COUNTED: Readonly<Record<string, string>> = { array: " items", string: " characters" };
const DECIMAL = /^[-+]?\d+(?:\.\d+)?$/;
/** No key is nearly this long, and edit distance is quadratic. */
const LONGEST_KEY = 40;

const sameWord = (typed: unknown, words: readonly unknown[]): unknown =>
  words.find((word) => typeof typed === "string" && plainWord(String(word)) === plainWord(typed)) ?? typed;

function normalizeNumber(value: unknown, path: KeyPath): unknown {
  if (typeof value !== "string") return value;
  if (MAY_BE_THOUSANDS.test(value))
    refuse(
      path,
      `is ${value}, which is ambiguous: write ${value.replace(/\D/g, "")} with no separator, or add a 0 to the decimals`,
    );
  return DECIMAL.test(value.trim()) ? Number(value) : value;
}

function normalizeKeys(shape: z.core.$ZodShape, value: Record<string, unknown>, path: KeyPath): object {
  const known = Object.keys(shape);
  const normalized: Record<string, unknown> = {};
  for (const [typed, child] of Object.entries(value)) {
    const key = String(sameWord(typed, known));
    const schema = known.includes(key) ? shape[key] : undefined;
    if (/^\d+$/.test(key)) refuse(path, `has ${key} where a key should be. Between { and }, a comma ends a number`);
    if (!schema) {
      const shown = typed.slice(0, LONGEST_KEY);
      const advice = `Did you mean "${closest(shown, known)}"? Allowed here: ${known.join(", ")}`;
      throw new LevelProblem(
        [...path, typed],
        `unknown key ${JSON.stringify(shown)} in ${describePath(path)}. ${advice}`,
      );
    }
    if (key in normalized) refuse([...path, typed], "is given twice");
    // A key whose lines have all been commented out is no key.
    if (child !== null) normalized[key] = normalize(schema as Schema, child, [...path, key]);
  }
  return normalized;
}

/** The option of a tagged union that the value's tag names. */
function optionFor(
  tag: string,
  options: readonly z.core.$ZodType[],
  value: Record<string, unknown>,
  path: KeyPath,
): Schema {
  const typed = Object.entries(value).find(([key]) => plainWord(key) === tag)?.[1];
  const tagsOf = (option: z.core.$ZodType): unknown[] => [...(option._zod.propValues?.[tag] ?? [])];
  const option = options.find((each) => tagsOf(each).includes(sameWord(typed, tagsOf(each))));
  const allowed = options.flatMap(tagsOf).join(", ");
  return (
    (option as Schema | undefined) ??
    refuse([...path, tag], `is ${describeValue(typed)}, but must be one of: ${allowed}`)
  );
}

/** Reads a value as its author meant it: keys and words in any letter case, and numbers in quotes. Refuses unknown keys. */
function normalize({ _zod: { def } }: Schema, value: unknown, path: KeyPath): unknown {
  const child = (schema: z.core.$ZodType, item: unknown, key?: string | number): unknown =>
    normalize(schema as Schema, item, key === undefined ? path : [...path, key]);
  if (def.type === "optional") return child(def.innerType, value);
  if (def.type === "enum") return sameWord(value, Object.values(def.entries));
  if (def.type === "literal") return sameWord(normalizeNumber(value, path), def.values);
  if (def.type === "array" && Array.isArray(value)) return value.map((item, index) => child(def.element, item, index));
  if (def.type === "object" && isMapping(value)) return normalizeKeys(def.shape, value, path);
  if (def.type === "record" && isMapping(value))
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [child(def.keyType, key), child(def.valueType, item, key)]),
    );
  if (def.type === "union" && "discriminator" in def)
    return isMapping(value) ? child(optionFor(String(def.discriminator), def.options, value, path), value) : value;
  const takesNumber = def.type === "union" && def.options.some((option) => option._zod.def.type === "number");
  return def.type === "number" || takesNumber ? normalizeNumber(value, path) : value;
}

function problemOf(issue: z.core.$ZodIssue): string {
  const is = issue.input === undefined ? "is missing, and must be" : `is ${describeValue(issue.input)}, but must be`;
  const noun = "origin" in issue && COUNTED[issue.origin];
  switch (issue.code) {
    case "invalid_type":
      return `${is} ${EXPECTED[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `${is} one of: ${issue.values.join(", ")}`;
    case "too_big":
      return noun ? `may have ${issue.maximum}${noun} at most` : `${is} ${issue.maximum} or less`;
    case "too_small":
      return noun ? "may not be empty" : `${is} ${issue.minimum} or more`;
    case "invalid_key":
      return "cannot be a key here";
    case "custom":
      return `cannot be used: ${issue.message}`;
    default:
      return `${is} ${issue.message}`;
  }
}

/** Throws a `LevelProblem` unless the data has the shape of a level. */
export function checkShape(data: unknown): Level {
  const result = levelSchema.safeParse(normalize(levelSchema, data, []), {
    reportInput: true,
    error: () => "of another form",
  });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  return refuse((issue?.path ?? []) as KeyPath, issue ? problemOf(issue) : "is not a level");
}
