import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

/**
 * Whether every package in the lock file is there at its version. Optional ones are for other platforms.
 * @param {string} root
 */
export function isInstalled(root) {
  // npm writes this last, so an interrupted first install lacks it.
  if (!existsSync(join(root, "node_modules", ".package-lock.json"))) return false;
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const packages = readJson(join(root, "package-lock.json")).packages;
  return Object.entries(packages).every(([folder, { version, optional }]) => {
    const manifest = join(root, folder, "package.json");
    return folder === "" || optional || (existsSync(manifest) && readJson(manifest).version === version);
  });
}

/** @type {(root: string, path: string) => string[]} */
const filesIn = (root, path) =>
  statSync(join(root, path)).isDirectory()
    ? readdirSync(join(root, path))
        .filter((name) => !name.startsWith("."))
        .sort()
        .flatMap((name) => filesIn(root, join(path, name)))
    : [path];

/**
 * A hash of the names and contents of these files and folders. Unlike their times, it survives a clone or a copy.
 * @param {string} root
 * @param {string[]} paths
 */
export function fingerprint(root, paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap((path) => filesIn(root, path)))
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest("hex");
}

/**
 * Holds the fingerprint of a build's sources. It is written last, so a failed build has none.
 * @param {string} outDir
 */
export const stampFile = (outDir) => join(outDir, ".stamp");

/** @type {(outDir: string, sources: string) => boolean} */
export const isBuiltFrom = (outDir, sources) =>
  existsSync(stampFile(outDir)) && readFileSync(stampFile(outDir), "utf8") === sources;
