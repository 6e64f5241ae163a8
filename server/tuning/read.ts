import { isMap } from "yaml";
import type { Level } from "../../shared/levels/level.ts";
import { checkTuning } from "./check.ts";
import type { Tuning } from "./tuning.ts";
import { MAX_FILE_BYTES, orRefuse, parseYaml, readText } from "./yaml-file.ts";

export const MAX_TUNING_BYTES = MAX_FILE_BYTES;

/** What a file may say about itself. It is for people, and changes nothing. */
const TITLE_KEY = /^(?:name|title|description)$/i;

/** Turns text as people type and paste it into the YAML that they meant. Every line keeps its number. */
const asYaml = (text: string): string =>
  text
    // A Chinese keyboard types full-width punctuation, letters and digits.
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/^( *[\w.]+) *=/gm, "$1:")
    .replace(/:(?=\S)/g, ": ")
    // A title that is not quoted may hold colons of its own.
    .replace(/^(name|title|description) *: +[^\s"'|>].*/gim, "$1:");

/** Throws a `TuningError` that names `fileName`. With a `level`, the tuning may also change that level's named numbers. */
export function parseTuning(text: string, fileName: string, level?: Level): Tuning {
  const file = { name: fileName, sort: "tuning" } as const;
  const { document } = parseYaml(text, file, asYaml);
  if (isMap(document.contents))
    document.contents.items = document.contents.items.filter(({ key }) => !TITLE_KEY.test(String(key)));
  return checkTuning(
    orRefuse(file, (): unknown => document.toJS()),
    fileName,
    level,
  );
}

/** Rejects with a `TuningError`. */
export const loadTuning = async (path: string, level?: Level): Promise<Tuning> =>
  parseTuning(await readText({ name: path, sort: "tuning" }), path, level);
