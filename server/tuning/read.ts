import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { isMap, isScalar, LineCounter, parseDocument, visit, type Document, type Scalar } from "yaml";
import { describeSystemError } from "../system-error.ts";
import { checkTuning, TuningError } from "./check.ts";
import { MAY_BE_THOUSANDS } from "./numbers.ts";
import type { Tuning } from "./tuning.ts";

export const MAX_TUNING_BYTES = 1_000_000;

const tooLarge = (fileName: string): TuningError => new TuningError(`${fileName}: a tuning file may be 1 MB at most`);

/** What a file may say about itself. It is for people, and changes nothing. */
const TITLE_KEY = /^(?:name|title|description)$/i;

/** Turns text as people type and paste it into the YAML that they meant. Every line keeps its number. */
const asYaml = (text: string): string =>
  text
    // The parser takes a lone CR, and any space but the plain one, for part of a comment or a key.
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u3000", "  ")
    .replace(/\p{Zs}/gu, " ")
    .replace(/[\u200b\ufeff]/g, "")
    // A Chinese keyboard types full-width punctuation, letters and digits.
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/^( *[\w.]+) *=/gm, "$1:")
    .replace(/:(?=\S)/g, ": ")
    // A title that is not quoted may hold colons of its own.
    .replace(/^(name|title|description) *: +[^\s"'|>].*/gim, "$1:");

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

/** Lines that get pasted in with a tuning, and that the parser reports as some other mistake. */
const STRAY_LINES = [
  [/^[ \t]*\/[/*]/m, "a comment must start with #"],
  [/^[ \t]*```/m, "remove the ``` lines round the tuning"],
] as const;

/** JSON is YAML too, so one parser reads both, whatever the file is called. */
function parseYaml(text: string, fileName: string): unknown {
  const lineCounter = new LineCounter();
  const options = { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false, logLevel: "error" } as const;
  const source = asYaml(text);
  const document = parseDocument(source, options);
  const errorAt = (offset: number, problem: string): TuningError =>
    new TuningError(`${fileName}: line ${lineCounter.linePos(offset).line}: ${problem}`);

  for (const [pattern, problem] of STRAY_LINES) {
    const stray = pattern.exec(source);
    if (stray) throw errorAt(stray.index, problem);
  }
  const [error] = document.errors;
  if (error?.code === "MULTIPLE_DOCS") throw errorAt(error.pos[0], "a tuning file holds only one document");
  if (error) throw errorAt(error.pos[0], `not valid YAML or JSON: ${error.message}`);
  const repeated = repeatedKey(document);
  if (repeated) throw errorAt(repeated.range?.[0] ?? 0, `the key ${JSON.stringify(repeated.value)} is given twice`);
  keepAmbiguousNumbers(document);
  if (isMap(document.contents))
    document.contents.items = document.contents.items.filter(({ key }) => !TITLE_KEY.test(String(key)));
  return document.toJS();
}

/** Throws a `TuningError` that names `fileName`. */
export function parseTuning(text: string, fileName: string): Tuning {
  if (Buffer.byteLength(text) > MAX_TUNING_BYTES) throw tooLarge(fileName);
  let data: unknown;
  try {
    data = parseYaml(text, fileName);
  } catch (cause) {
    if (cause instanceof TuningError) throw cause;
    // The parser throws, with no place, for a bad alias and for nesting deeper than the stack.
    throw new TuningError(`${fileName}: not valid YAML or JSON: ${(cause as Error).message}`, { cause });
  }
  return checkTuning(data, fileName);
}

/** Rejects with a `TuningError`. It reads no further than the limit, so even an endless pipe is refused at once. */
export async function loadTuning(path: string): Promise<Tuning> {
  const bytes = await buffer(createReadStream(path, { end: MAX_TUNING_BYTES })).catch((cause: unknown) => {
    throw new TuningError(`${path}: ${describeSystemError(cause)}`, { cause });
  });
  if (bytes.length > MAX_TUNING_BYTES) throw tooLarge(path);
  return parseTuning(legacyHookDecode(bytes), path);
}
