import { isMap, isNode, isScalar, isSeq, type Document } from "yaml";
import { levelTexts } from "../../generated/level-texts.ts";
import type { Level } from "../../shared/levels/level.ts";
import { orRefuse, parseYaml, readText } from "../tuning/yaml-file.ts";
import { plainWord } from "../tuning/shape.ts";
import { checkLevel } from "./check.ts";
import type { KeyPath } from "./problem.ts";

/**
 * Corrects the punctuation between a line's first key and its value, as a Chinese keyboard types it or with no space. The
 * rest of a line is left alone, since it may be the level's own words.
 */
const asYaml = (text: string): string => text.replace(/^( *(?:- +)?[\w-]+) *(?:：|:(?=[^\s/]))/gm, "$1: ");

/** Where the key at this path starts, or else the deepest of its parents that the file has. */
function offsetOf(document: Document, path: KeyPath): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    const isKey = (each: unknown): boolean =>
      isScalar(each) && plainWord(String(each.value)) === plainWord(String(key));
    const pair = isMap(node) ? node.items.find((item) => isKey(item.key)) : undefined;
    node = isSeq(node) && typeof key === "number" ? node.items[key] : pair?.value;
    const start = pair?.key ?? node;
    if (isNode(start)) offset = start.range?.[0] ?? offset;
  }
  return offset;
}

/** Throws a `TuningError` that names the file, the line and the cause. */
export function parseLevel(text: string, fileName: string): Level {
  const file = { name: fileName, sort: "level" } as const;
  const parsed = parseYaml(text, file, asYaml);
  const data = orRefuse(file, (): unknown => parsed.document.toJS());
  return checkLevel(data, (path) => `${fileName}: line ${parsed.lineAt(offsetOf(parsed.document, path))}`);
}

/** Rejects with a `TuningError`. */
export const loadLevel = async (path: string): Promise<Level> =>
  parseLevel(await readText({ name: path, sort: "level" }), path);

/** A built-in level's file, comments and all. */
export const textOfLevel = (id: string): string | undefined =>
  Object.hasOwn(levelTexts, id) ? levelTexts[id] : undefined;
