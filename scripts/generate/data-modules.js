import { basename, dirname } from "node:path";
import { globSync } from "tinyglobby";
import { parse } from "yaml";
import { CatalogueError, readText } from "./catalogues.js";
import { idOfFolder } from "./on-demand.js";

/**
 * Each YAML file of a folder. Its words are left out of `data`, since they go into the language catalogues.
 * @param {string} root
 * @param {string} folder
 */
export function filesIn(root, folder) {
  const paths = globSync(`content/${folder}/*.yaml`, { cwd: root }).sort();
  return paths.map((path) => {
    const text = readText(root, path);
    try {
      return { name: basename(path, ".yaml"), text, data: { ...parse(text), words: undefined } };
    } catch (error) {
      throw new CatalogueError(`${path}: ${/** @type {Error} */ (error).message}`);
    }
  });
}

/** @type {(name: string, type: string, from: string, items: unknown[]) => string} */
const listModule = (name, type, from, items) =>
  `import type { ${type} } from "../${from}";\nexport const ${name}: readonly ${type}[] = ${JSON.stringify(items, undefined, 1)};\n`;

/**
 * The level and room files as modules, so that the client needs no YAML parser, and the themes' ids for the server.
 * @param {string} root
 * @returns {Record<string, string>} Each file's text, by its path in generated/.
 */
export function dataModules(root) {
  const levels = filesIn(root, "levels");
  const rooms = filesIn(root, "rooms").map(({ name, data }) => ({ name, ...data }));
  const texts = Object.fromEntries(levels.map(({ data, text }) => [data.id, text]));
  const music = globSync("content/music/*/sound.ts", { cwd: root })
    .sort()
    .map((path) => idOfFolder(basename(dirname(path))));
  return {
    "levels.ts": listModule(
      "levels",
      "Level",
      "shared/levels/level.ts",
      levels.map(({ data }) => data),
    ),
    "level-texts.ts": `export const levelTexts: Readonly<Record<string, string>> = ${JSON.stringify(texts)};\n`,
    "ids.ts": `export const musicIds: readonly string[] = ${JSON.stringify(music)};\n`,
    "rooms.ts": listModule("rooms", "RoomDesign", "content/modes/expedition/rooms.ts", rooms),
  };
}
