import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The bundle has no source files to hash, so the bundler defines this constant. */
declare const BUNDLED_BUILD: string | undefined;

function hashSources(): string {
  const hash = createHash("sha256");
  for (const folder of [".", "../shared", "../content"].map((name) => join(import.meta.dirname, name))) {
    const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
      /\.(ts|yaml)$/.test(name),
    );
    for (const name of names.map((each) => each.replaceAll("\\", "/")).sort())
      hash.update(name).update(readFileSync(join(folder, name), "utf8").replaceAll("\r", ""));
  }
  return hash.digest("hex").slice(0, 12);
}

/** A hash of the server's source. Two processes with the same hash get the same result from a balance job. */
export const BUILD = typeof BUNDLED_BUILD === "string" ? BUNDLED_BUILD : hashSources();
