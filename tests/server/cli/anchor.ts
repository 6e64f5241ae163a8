import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished } from "vitest";

export const ROOT = resolve(import.meta.dirname, "../../..");

/** What `npm run anchor` runs, which first builds whatever is stale. */
const SCRIPT = join(ROOT, "scripts/anchor.cjs");
const BUILT_COMMAND = join(ROOT, "bin/anchor-game.cjs");

/** Keeps the settings of whoever runs the tests away from the command. */
const SETTINGS = [
  "PORT",
  "HOST",
  "DATA_DIR",
  "DATABASE_URL",
  "MAX_RECORDINGS_MB",
  "PUBLIC_URL",
  "ADMIN_TOKEN",
  "REDIS_URL",
  "PROCESS_NAME",
  "TRUST_PROXY",
  "SHUTDOWN_SECONDS",
  "LOG_LEVEL",
  "INIT_CWD",
];
const CLEAN_ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !SETTINGS.includes(name)));

/** Starts any program, and ends it with the test if it is still running. */
export function launch(program, args, { env = {}, cwd = ROOT } = {}) {
  const child = spawn(program, args, { cwd, env: { ...CLEAN_ENV, ...env }, stdio: ["ignore", "pipe", "pipe"] });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  onTestFinished(async () => {
    child.kill();
    await ended;
  });

  /** Waits for standard output to match, and returns the match. */
  async function printed(pattern) {
    while (!pattern.test(output.stdout)) {
      const hasEnded = await Promise.race([once(child.stdout, "data").then(() => false), ended.then(() => true)]);
      if (hasEnded) expect(output.stdout, output.stderr).toMatch(pattern);
    }
    return pattern.exec(output.stdout);
  }
  return { child, ended, printed };
}

/** Looking for stale sources takes as long as most commands. Only `serve` needs it, since the client may not be built. */
export const start = (args, options = {}) =>
  launch(process.execPath, [args[0] === "serve" ? SCRIPT : BUILT_COMMAND, ...args], options);

/** Runs the real command to its end: `{ status, stdout, stderr }`. */
export const anchor = (args, options = {}) => start(args, options).ended;

/** Expects the command to refuse with status 2 and one line, and returns that line. */
export async function refusal(args, options = {}) {
  const { status, stdout, stderr } = await anchor(args, options);
  const message = stderr.replace(/^Building the \w+…\n/gm, "");
  expect({ status, stdout }, stderr).toEqual({ status: 2, stdout: "" });
  expect(message).toMatch(/^error: .+\n$/);
  return message;
}

/** A concurrent test must pass its own context. */
export function scratchDir(context = { onTestFinished }) {
  const dir = mkdtempSync(join(tmpdir(), "anchor-"));
  context.onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export function scratchFile(name, content) {
  const path = join(scratchDir(), name);
  writeFileSync(path, content);
  return path;
}
