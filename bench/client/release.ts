import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** The release that this build is compared with. */
export const RELEASE = "c52e60d";

export const ROOT = resolve(import.meta.dirname, "../..");

function buildRelease(): string {
  const root = mkdtempSync(join(tmpdir(), "anchor-release-"));
  process.on("exit", () => rmSync(root, { recursive: true, force: true }));
  const archive = join(root, "release.tar");
  const run = (cwd: string, command: string, ...words: string[]): unknown =>
    execFileSync(command, words, { cwd, stdio: ["ignore", process.stderr, process.stderr] });
  try {
    run(ROOT, "git", "archive", "--output", archive, RELEASE);
  } catch (cause) {
    throw new Error(`This clone has no commit ${RELEASE}. If it is shallow, run: git fetch --unshallow`, { cause });
  }
  run(root, "tar", "-xf", archive);
  run(root, process.execPath, "scripts/ready.cjs", "server", "client");
  return root;
}

let built = process.env.RELEASE_DIR && resolve(process.env.RELEASE_DIR);

/**
 * The folder of the built release, which benchmarks write into. Unless RELEASE_DIR names one, the first call takes the
 * release out of git, and installs and builds it in a folder that lasts as long as this process.
 */
export const releaseRoot = (): string => (built ||= buildRelease());

/** Gives the release this benchmark in place of its own, so that both builds are measured by the same code. */
export function installClientBench(releaseRoot: string): void {
  const folder = join(releaseRoot, "bench/client");
  cpSync(import.meta.dirname, folder, { recursive: true });
  cpSync(join(folder, "build-api.release.txt"), join(folder, "build-api.ts"));
}
