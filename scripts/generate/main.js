// Writes generated/, the modules that list what content/ and locales/ hold, so that nobody keeps a list by hand.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { CatalogueError, readText } from "./catalogues.js";
import { contentModules } from "./content-modules.js";
import { dataModules, filesIn } from "./data-modules.js";
import { lessonModules } from "./lesson-modules.js";
import { localeModules } from "./locale-modules.js";
import { onDemandPieces } from "./on-demand.js";

const ROOT = resolve(import.meta.dirname, "../..");
const OUT_DIR = join(ROOT, "generated");

/** @param {string} folder */
const dataIn = (folder) => filesIn(ROOT, folder).map(({ data }) => data);

function generate() {
  try {
    return {
      ...contentModules(
        ROOT,
        onDemandPieces(dataIn("levels"), dataIn("rooms"), readText(ROOT, "content/modes/expedition/sound.ts")),
      ),
      ...dataModules(ROOT),
      ...lessonModules(ROOT),
      ...localeModules(ROOT, (warning) => console.warn(`warning: ${warning}`)),
    };
  } catch (error) {
    if (!(error instanceof CatalogueError)) throw error;
    console.error(`error: ${error.message}`);
    process.exit(2);
  }
}

const files = generate();

for (const path of globSync("**", { cwd: OUT_DIR })) if (!(path in files)) rmSync(join(OUT_DIR, path));
for (const [path, text] of Object.entries(files)) {
  const file = join(OUT_DIR, path);
  // An unchanged file keeps its time, so that a watcher does not reload for nothing.
  if (existsSync(file) && readFileSync(file, "utf8") === text) continue;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
