import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export async function inScratchDir<Result>(job: (dir: string) => Promise<Result>): Promise<Result> {
  const dir = await mkdtemp(join(tmpdir(), "anchor-"));
  return job(dir).finally(() => rm(dir, { recursive: true, force: true }));
}
