// This folder runs before anything is installed, so it is plain JavaScript and imports only Node's own modules.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { whileLocked } from "./lock.js";
import { fingerprint, isBuiltFrom, isInstalled, stampFile } from "./staleness.js";

const ROOT = resolve(import.meta.dirname, "../..");
/** What generated/ is made from. */
const LISTED_INPUTS = ["content", "locales", "scripts/generate"];
const COMMON_INPUTS = [...LISTED_INPUTS, "shared", "package.json", "package-lock.json", "tsconfig.json"];

/** @type {Record<string, { config: string, inputs: string[] }>} */
const TARGETS = {
  client: { config: "vite.config.ts", inputs: [...COMMON_INPUTS, "client"] },
  server: { config: "vite.server.config.ts", inputs: [...COMMON_INPUTS, "server", "client/net", "client/frame.ts"] },
};

/**
 * Unlike `npm ci`, this adds to node_modules without emptying it. The flags undo settings inherited from an outer npm,
 * and keep the lock file as it is.
 */
const INSTALL =
  "npm install --no-save --include=dev --ignore-scripts --global=false --no-audit --no-fund --loglevel=error";

/**
 * All output goes to standard error, so that a command's result stands alone on standard output.
 * @param {string} job
 * @param {string} command
 */
function run(job, command) {
  console.error(`${job}…`);
  const env = { ...process.env, NODE_ENV: "production" };
  const { status } = spawnSync(command, { cwd: ROOT, env, shell: true, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`error: ${job.toLowerCase()} failed`);
  process.exit(1);
}

function generateIfStale() {
  const outDir = join(ROOT, "generated");
  const sources = fingerprint(ROOT, LISTED_INPUTS);
  if (isBuiltFrom(outDir, sources)) return;
  run("Listing the content", "node scripts/generate/main.js");
  writeFileSync(stampFile(outDir), sources);
}

/** @param {string} name */
function buildIfStale(name) {
  const target = TARGETS[name];
  if (!target) throw new Error(`There is no build target named ${name}`);
  const outDir = join(ROOT, "dist", name);
  const sources = fingerprint(ROOT, [target.config, ...target.inputs]);
  if (isBuiltFrom(outDir, sources)) return;
  run(`Building the ${name}`, `node node_modules/vite/bin/vite.js build --config ${target.config} --logLevel warn`);
  writeFileSync(stampFile(outDir), sources);
}

/**
 * Installs the packages, lists the content and builds `targets`, doing only what is missing or stale.
 * @param {string[]} targets
 */
export function ready(targets) {
  whileLocked(join(ROOT, "dist", ".lock"), () => {
    if (!isInstalled(ROOT)) run("Installing packages", INSTALL);
    generateIfStale();
    for (const name of targets) buildIfStale(name);
  });
}
