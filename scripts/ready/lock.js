import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

const RETRY_MS = 50;

/** @type {(error: unknown, code: string) => boolean} */
const hasCode = (error, code) => error instanceof Error && "code" in error && error.code === code;

/**
 * Whether the process that holds the lock has ended, as after Ctrl-C.
 * @param {string} file
 */
function isAbandoned(file) {
  try {
    process.kill(Number(readFileSync(file, "utf8")), 0);
    return false;
  } catch (error) {
    return hasCode(error, "ESRCH");
  }
}

/** @param {string} file */
function tryToTake(file) {
  try {
    writeFileSync(file, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (hasCode(error, "EEXIST")) return false;
    throw error;
  }
}

/**
 * Runs `job` in one process at a time, so that commands started together do not install or build over each other.
 * @param {string} file
 * @param {() => void} job
 */
export function whileLocked(file, job) {
  mkdirSync(dirname(file), { recursive: true });
  while (!tryToTake(file)) {
    if (isAbandoned(file)) rmSync(file, { force: true });
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
  try {
    job();
  } finally {
    rmSync(file, { force: true });
  }
}
