import { execSync } from "node:child_process";
import { mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join, resolve } from "node:path";

/**
 * Works around a fault in `npm install --global GIT_URL`. npm prepares its temporary clone with a second npm, which
 * inherits `--global` and so replaces the folder being installed into with a link to that clone. This puts the folder
 * back. The one entry in package.json's `bundleDependencies` is the other half: it makes npm unpack this package before
 * its dependencies, which would otherwise be lost with the folder.
 */
export function undoGlobalLink() {
  const { _PACOTE_NO_PREPARE_: isSecondNpm, npm_config_global: isGlobal, npm_package_name: name } = process.env;
  if (!isSecondNpm || isGlobal !== "true" || !name) return;
  const folder = join(execSync("npm root --global", { encoding: "utf8" }).trim(), name);
  if (realpathSync(folder) !== resolve(import.meta.dirname, "../..")) return;
  unlinkSync(folder);
  mkdirSync(folder);
}
