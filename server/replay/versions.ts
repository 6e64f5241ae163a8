import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Difficulty, Mode } from "../../shared/protocol/names.ts";
import { flattenRules } from "../../shared/rules/flatten.ts";
import { resolveRules } from "../../shared/rules/resolve.ts";
import type { Rules } from "../../shared/rules/rules.ts";

/** The bundle has no sources to read, so its build works the version out. */
declare const BUNDLED_SIMULATION: string | undefined;

const VALUE_IMPORT = /^(?:import|export) (?!type )[^;]*? from "(\.[^"]+)";/gm;

const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 12);

/** A hash of a source file and of all the code that it imports. */
export function hashSources(entry: string): string {
  const files = new Set([entry]);
  let sources = "";
  for (const file of files) {
    const source = readFileSync(file, "utf8").replaceAll("\r", "");
    sources += source;
    for (const [, path = ""] of source.matchAll(VALUE_IMPORT)) files.add(join(dirname(file), path));
  }
  return digest(sources);
}

/** It changes by itself with any code that the simulation runs, so equal versions give equal results. */
export const SIMULATION_VERSION =
  typeof BUNDLED_SIMULATION === "string"
    ? BUNDLED_SIMULATION
    : hashSources(join(import.meta.dirname, "../sim/simulation.ts"));

/** It changes with any rule's value, and not with their order. */
export function rulesVersionOf(rules: Rules): string {
  const settings = Object.entries(flattenRules(rules)).map(([path, value]) => `${path}=${value}`);
  return digest(settings.sort().join());
}

/** Names the board that an untuned run of this mode and difficulty goes on today. */
export const currentRulesVersion = (mode: Mode, difficulty: Difficulty): string =>
  rulesVersionOf(resolveRules(mode, difficulty));
