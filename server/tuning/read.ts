import { isMap } from "yaml";
import type { Level } from "../../shared/levels/level.ts";
import { checkTuning } from "./check.ts";
import type { Tuning } from "./tuning.ts";
import { MAX_FILE_BYTES, orRefuse, parseYaml, readText, type FileSource } from "./yaml-file.ts";

export const MAX_TUNING_BYTES = MAX_FILE_BYTES;

/** What a file may say about itself. It is for people, and changes nothing. */
const TITLE_KEY = /^(?:name|title|description)$/i;

/** To YAML, `*0.8` is an alias. It stays one only in a file that has an anchor of that name, such as `&1`. */
function withoutFalseAliases(text: string): string {
  const anchors = new Set(text.match(/(?<=&)[^\s,[\]{}]+/g));
  return text.replace(/(:\s+(?:&\S+ +)?)\*(?=([^\s,[\]{}]*))/g, (whole, before: string, name: string) =>
    anchors.has(name) || /^[\p{L}_]/u.test(name) ? whole : `${before}×`,
  );
}

/** Turns text as people type and paste it into the YAML that they meant. Every line keeps its number. */
const asYaml = (text: string): string =>
  text
    // A Chinese keyboard types full-width punctuation, letters and digits.
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/^( *[\w.]+) *([-+*/×÷]=)/gm, "$1:$2")
    .replace(/^( *[\w.]+) *=/gm, "$1:")
    .replace(/:(?=\S)/g, ": ")
    // A title that is not quoted may hold colons of its own.
    .replace(/^(name|title|description) *: +[^\s"'|>].*/gim, "$1:");

/** What a file of named numbers holds, without its title. Throws a `TuningError`. */
export function parseKeys(text: string, file: FileSource): unknown {
  const { document } = parseYaml(text, file, (typed) => withoutFalseAliases(asYaml(typed)));
  if (isMap(document.contents))
    document.contents.items = document.contents.items.filter(({ key }) => !TITLE_KEY.test(String(key)));
  return orRefuse(file, (): unknown => document.toJS());
}

/** Throws a `TuningError` that names `fileName`. With a `level`, the tuning may also change that level's named numbers. */
export const parseTuning = (text: string, fileName: string, level?: Level): Tuning =>
  checkTuning(parseKeys(text, { name: fileName, sort: "tuning" }), fileName, level);

/** Rejects with a `TuningError`. */
export const loadTuning = async (path: string, level?: Level): Promise<Tuning> =>
  parseTuning(await readText({ name: path, sort: "tuning" }), path, level);
