import { globSync } from "tinyglobby";

/** The folders of content/ in which each piece has a folder of its own. */
const TYPES = ["enemies", "attacks", "abilities", "heroes", "weapons", "modes", "music", "settings"];

/** The modules that a piece's folder may hold. Each is listed apart, so that the server never imports a look. */
const ROLES = ["definition", "behavior", "look", "sound", "codex"];

/** @param {string} name */
export const idOfFolder = (name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

/**
 * For each role, a module that exports each type's default exports by id.
 * @param {string} root
 * @returns {Record<string, string>} Each file's text, by its path in generated/.
 */
export function contentModules(root) {
  return Object.fromEntries(
    ROLES.map((role) => {
      const lines = TYPES.flatMap((type) => {
        const paths = globSync(`content/${type}/*/${role}.ts`, { cwd: root }).sort();
        const ids = paths.map((path) => idOfFolder(path.split("/")[2] ?? ""));
        return [
          ...paths.map((path, index) => `import ${type}${index} from "../${path}";`),
          `export const ${type} = { ${ids.map((id, index) => `"${id}": ${type}${index}`).join(", ")} };`,
        ];
      });
      return [role === "codex" ? "codexes.ts" : `${role}s.ts`, `${lines.join("\n")}\n`];
    }),
  );
}
