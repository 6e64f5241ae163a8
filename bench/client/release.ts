import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** The release that frame rates are reported beside. */
export const RELEASE = "c52e60d";

export const ROOT = resolve(import.meta.dirname, "../..");

/**
 * Takes the release out of git, installs and builds it in a folder of its own, and keeps that for as long as `use` takes.
 */
export async function withRelease<Result>(use: (root: string) => Promise<Result>): Promise<Result> {
  const root = mkdtempSync(join(tmpdir(), "anchor-release-"));
  try {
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
    return await use(root);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** Gives the release this benchmark in place of its own, so that both builds are measured by the same code. */
export function installClientBench(releaseRoot: string): void {
  const folder = join(releaseRoot, "bench/client");
  cpSync(import.meta.dirname, folder, { recursive: true });
  cpSync(join(folder, "build-api.release.txt"), join(folder, "build-api.ts"));
}
