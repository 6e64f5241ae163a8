import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { isScalar, LineCounter, parseDocument, visit, type Document, type Scalar } from "yaml";
import { describeSystemError } from "../system-error.ts";
import { TuningError } from "./check.ts";
import { MAY_BE_THOUSANDS } from "./numbers.ts";

// Reads tuning, level and song files as people really save them. Whatever fails is a `TuningError` that names the file.

export const MAX_FILE_BYTES = 1_000_000;

/** The file's name, and what sort of file it is, for messages. */
export interface FileSource {
  readonly name: string;
  readonly sort: "tuning" | "level" | "song" | "persona";
}

export interface ParsedFile {
  readonly document: Document;
  lineAt(offset: number): number;
}

export function refuseLargeFile({ name, sort }: FileSource, bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new TuningError(`${name}: a ${sort} file may be 1 MB at most`);
}

/** The parser takes a lone CR, and any space but the plain one, for part of a comment or a key. */
const withPlainSpaces = (text: string): string =>
  text
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u3000", "  ")
    .replace(/\p{Zs}/gu, " ")
    .replace(/[\u200b\ufeff]/g, "");

/** The parser would read `7.500` as 7.5. As text, it reaches the check, which knows the rule. */
function keepAmbiguousNumbers(document: Document): void {
  visit(document, {
    Scalar(_, scalar) {
      if (typeof scalar.value === "number" && MAY_BE_THOUSANDS.test(scalar.source ?? "")) scalar.value = scalar.source;
    },
  });
}

/** The parser has this check too, but its own takes quadratic time. */
function repeatedKey(document: Document): Scalar | undefined {
  let repeated: Scalar | undefined;
  visit(document, {
    Map(_, map) {
      const seen = new Set<unknown>();
      for (const key of map.items.map((item) => item.key).filter(isScalar)) {
        if (seen.has(key.value)) repeated ??= key;
        seen.add(key.value);
      }
    },
  });
  return repeated;
}

/** Lines that get pasted in with a file, and that the parser reports as some other mistake. */
const strayLines = ({ sort }: FileSource): [RegExp, string][] => [
  [/^[ \t]*\/[/*]/m, "a comment must start with #"],
  [/^[ \t]*```/m, `remove the \`\`\` lines round the ${sort}`],
];

/** The parser throws, with no place, for a bad alias and for nesting deeper than the stack. */
export function orRefuse<Value>({ name }: FileSource, parse: () => Value): Value {
  try {
    return parse();
  } catch (cause) {
    if (cause instanceof TuningError) throw cause;
    throw new TuningError(`${name}: not valid YAML or JSON: ${(cause as Error).message}`, { cause });
  }
}

/** JSON is YAML too, so one parser reads both. `normalize` turns what was typed into what was meant, and keeps each line. */
export function parseYaml(text: string, file: FileSource, normalize: (text: string) => string): ParsedFile {
  refuseLargeFile(file, Buffer.byteLength(text));
  const lineCounter = new LineCounter();
  const options = { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false, logLevel: "error" } as const;
  const source = normalize(withPlainSpaces(text));
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const errorAt = (offset: number, problem: string): TuningError =>
    new TuningError(`${file.name}: line ${lineAt(offset)}: ${problem}`);

  return orRefuse(file, () => {
    const document = parseDocument(source, options);
    for (const [pattern, problem] of strayLines(file)) {
      const stray = pattern.exec(source);
      if (stray) throw errorAt(stray.index, problem);
    }
    const [error] = document.errors;
    if (error?.code === "MULTIPLE_DOCS") throw errorAt(error.pos[0], `a ${file.sort} file holds only one document`);
    if (error) throw errorAt(error.pos[0], `not valid YAML or JSON: ${error.message}`);
    const repeated = repeatedKey(document);
    if (repeated) throw errorAt(repeated.range?.[0] ?? 0, `the key ${JSON.stringify(repeated.value)} is given twice`);
    keepAmbiguousNumbers(document);
    return { document, lineAt };
  });
}

/** UTF-8, or the encoding that a byte order mark names. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** It reads no further than the limit, so even an endless pipe is refused at once. */
export async function readText(file: FileSource): Promise<string> {
  const bytes = await buffer(createReadStream(file.name, { end: MAX_FILE_BYTES })).catch((cause: unknown) => {
    throw new TuningError(`${file.name}: ${describeSystemError(cause)}`, { cause });
  });
  refuseLargeFile(file, bytes.length);
  return decodeText(bytes);
}
