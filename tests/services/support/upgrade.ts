import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratchDir } from "../../server/cli/anchor.ts";

/** The arguments of each call that deploy/upgrade.sh makes to `docker`. */
export function upgradeCalls() {
  const dir = scratchDir();
  writeFileSync(join(dir, "docker"), '#!/bin/sh\necho "$@"\n', { mode: 0o755 });
  const env = { PATH: `${dir}:${process.env.PATH}` };
  return spawnSync("sh", ["deploy/upgrade.sh"], { cwd: ROOT, env, encoding: "utf8" }).stdout.trim().split("\n");
}
