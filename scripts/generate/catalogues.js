// Reads locales/ and the words of each piece of content, and merges them into one catalogue for each language.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { globSync } from "tinyglobby";
import { parseDocument } from "yaml";
import { idOfFolder } from "./on-demand.js";

/** @typedef {Map<string, string>} Catalogue Each message by its dotted key. */

/** A mistake in a file that someone wrote, as opposed to a fault of the script. */
export class CatalogueError extends Error {}

/** The section that holds a folder's words, where it is not named after the folder. */
const SECTION_OF_FOLDER = new Map([
  ["attacks", "moves"],
  ["levels", "modes"],
]);
/** A move's id and a rule's path are unique in the whole game, so these keys are not prefixed with their owner's id. */
const GLOBAL_KEY = /^(moves|rules)\./;

/** @type {(node: unknown) => node is Map<unknown, unknown>} */
const isMap = (node) => node instanceof Map;

/**
 * Reads a file in whichever of UTF-8 and UTF-16 it was saved.
 * @type {(root: string, path: string) => string}
 */
export const readText = (root, path) => legacyHookDecode(readFileSync(join(root, path)));

/**
 * Every scalar is read as text, so that a message such as `No` or `1` needs no quotes.
 * @type {(root: string, path: string) => Map<unknown, unknown>}
 */
function readYaml(root, path) {
  const document = parseDocument(readText(root, path), { schema: "failsafe" });
  const [error] = document.errors;
  if (error) throw new CatalogueError(`${path}: ${error.message}`);
  const tree = document.toJS({ mapAsMap: true });
  if (!isMap(tree)) throw new CatalogueError(`${path}: the file must be a map of keys`);
  return tree;
}

/** @type {(node: unknown, path: string, keys?: string[]) => [key: string, message: string][]} */
function flatten(node, path, keys = []) {
  // YAML reads an unquoted `{{count}}` as a map whose key is another map.
  if (isMap(node) && [...node.keys()].every((key) => typeof key === "string")) {
    return [...node].flatMap(([key, child]) => flatten(child, path, [...keys, String(key)]));
  }
  // An empty message is one that has not been translated yet.
  if (node === "" || node === null) return [];
  if (typeof node === "string" && keys.length > 0) return [[keys.join("."), node]];
  throw new CatalogueError(
    `${path}: ${keys.join(".") || "a language"} must be text or a map. Quote a message that starts with [ or {`,
  );
}

/** @typedef {{ path: string, section: string, id: string, words: unknown }} ContentWords */

/** @type {(piece: ContentWords, key: string) => string} */
function fullKey({ section, id }, key) {
  if (GLOBAL_KEY.test(key)) return key;
  // A level's named numbers are rules under its id.
  return key.startsWith("numbers.") ? key.replace("numbers", `rules.${id}`) : `${section}.${id}.${key}`;
}

/** @type {(root: string) => ContentWords[]} */
function contentWords(root) {
  const paths = globSync(["content/*/*/words.yaml", "content/{levels,rooms}/*.yaml"], { cwd: root }).sort();
  return paths.map((path) => {
    const [, folder = "", name = "", file] = path.split("/");
    const tree = readYaml(root, path);
    const id = file ? idOfFolder(name) : String(tree.get("id") ?? basename(name, ".yaml"));
    return {
      path,
      section: SECTION_OF_FOLDER.get(folder) ?? folder,
      id,
      words: file ? tree : tree.get("words"),
    };
  });
}

/** @type {(code: string, catalogue: Catalogue, path: string) => void} */
function checkLanguage(code, catalogue, path) {
  if (!catalogue.has("language.name")) {
    throw new CatalogueError(`${path}: language.name must give the language's own name for itself`);
  }
  for (const tag of [code, catalogue.get("language.tag") ?? code]) {
    if (!isLanguageTag(tag)) throw new CatalogueError(`${path}: ${tag} is not a language tag, such as fr or pt-BR`);
  }
}

/** @param {string} tag */
function isLanguageTag(tag) {
  try {
    return Intl.getCanonicalLocales(tag)[0] === tag;
  } catch {
    return false;
  }
}

/**
 * Each language's catalogue by its code, English first. A message in locales/ wins over the same one in content/.
 * @type {(root: string) => Map<string, Catalogue>}
 */
export function readCatalogues(root) {
  const pieces = contentWords(root);
  const codes = globSync("locales/*.yaml", { cwd: root }).map((path) => basename(path, ".yaml"));
  return new Map(
    [...new Set(["en", ...codes.sort()])].map((code) => {
      const file = `locales/${code}.yaml`;
      const catalogue = new Map(flatten(readYaml(root, file), file));
      checkLanguage(code, catalogue, file);

      /** @type {Map<string, string>} */
      const pathOfKey = new Map();
      for (const piece of pieces) {
        const { path, words } = piece;
        for (const [ownKey, message] of flatten(isMap(words) ? (words.get(code) ?? null) : null, path)) {
          const key = fullKey(piece, ownKey);
          if (pathOfKey.has(key)) throw new CatalogueError(`${path}: ${key} is already in ${pathOfKey.get(key)}`);
          pathOfKey.set(key, path);
          if (!catalogue.has(key)) catalogue.set(key, message);
        }
      }
      return [code, catalogue];
    }),
  );
}
