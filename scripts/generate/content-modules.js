import { globSync } from "tinyglobby";
import { idOfFolder, isChosen } from "./on-demand.js";

/** The folders of content/ in which each piece has a folder of its own. */
const TYPES = ["enemies", "attacks", "abilities", "heroes", "weapons", "modes", "music", "settings"];

/** The modules that a piece's folder may hold. Each is listed apart, so that the server never imports a look. */
const ROLES = ["definition", "behavior", "look", "sound", "codex"];

/** @typedef {{ type: string, id: string, role: string, path: string }} ContentModule */

/** @type {(modules: ContentModule[]) => string} */
function listOf(modules) {
  const lines = TYPES.flatMap((type) => {
    const own = modules.filter((module) => module.type === type);
    return [
      ...own.map(({ path }, index) => `import ${type}${index} from "../${path}";`),
      `export const ${type} = { ${own.map(({ id }, index) => `"${id}": ${type}${index}`).join(", ")} };`,
    ];
  });
  return `${lines.join("\n")}\n`;
}

/**
 * The build replaces each `files` with the names of that module's chunks. See scripts/chunk-names.ts.
 * @type {(modules: ContentModule[]) => string}
 */
function loadersOf(modules) {
  const entries = modules.map(
    ({ type, id, role, path }) =>
      `  { type: "${type}", id: "${id}", role: "${role}", files: "CHUNKS_OF ${path}", load: () => import("../${path}") },\n`,
  );
  const imported = 'import type { OnDemandModule } from "../client/on-demand.ts";';
  return `${imported}\nexport const modules: readonly OnDemandModule[] = [\n${entries.join("")}];\n`;
}

/**
 * For each role, a module that exports each type's default exports by id, and one that can load those that are left out.
 * @param {string} root
 * @param {Set<string>} onDemand The pieces, as `type/id`, whose looks and sounds are left out, besides heroes, weapons and settings.
 * @returns {Record<string, string>} Each file's text, by its path in generated/.
 */
export function contentModules(root, onDemand) {
  const modules = globSync(`content/{${TYPES.join()}}/*/{${ROLES.join()}}.ts`, { cwd: root })
    .sort()
    .map((path) => {
      const [, type = "", folder = "", role = ""] = path.split(/[/.]/);
      return { type, id: idOfFolder(folder), role, path };
    });
  const later = modules.filter(
    ({ type, id, role }) =>
      ["look", "sound"].includes(role) && (onDemand.has(`${type}/${id}`) || isChosen(`${type}/${id}`)),
  );
  const lists = ROLES.map((role) => [
    role === "codex" ? "codexes.ts" : `${role}s.ts`,
    listOf(modules.filter((module) => module.role === role && !later.includes(module))),
  ]);
  return { ...Object.fromEntries(lists), "on-demand.ts": loadersOf(later) };
}
