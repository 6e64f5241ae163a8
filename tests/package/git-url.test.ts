import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "vitest";
import { scratchDir } from "../server/cli/anchor.ts";
import { expectWorking, freshClone, succeed } from "./installs.ts";

test("installed into a project from a git URL, it plays", async () => {
  const project = scratchDir();
  await succeed(project, "npm", "install", "--prefix", project, `git+${pathToFileURL(freshClone())}`);

  await expectWorking(join(project, "node_modules/.bin/anchor-game"));
});

test("installed globally from a git URL, it plays", async () => {
  const prefix = scratchDir();
  await succeed(prefix, "npm", "install", "--global", "--prefix", prefix, `git+${pathToFileURL(freshClone())}`);

  await expectWorking(join(prefix, "bin/anchor-game"));
});
