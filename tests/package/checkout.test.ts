import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launch, scratchDir } from "../server/cli/anchor.ts";
import { expectWorking, freshClone, git, SERVING, succeed } from "./installs.ts";

test("a fresh clone installs and builds by itself, with only its result on standard output", async () => {
  const clone = freshClone();
  const sim = () => succeed(clone, "npm", "run", "-s", "anchor", "--", "sim", "--json");

  const [first, second] = await Promise.all([sim(), sim()]);
  const [, url] = await launch("npm", ["start", "--", "--port", "0"], { cwd: clone }).printed(SERVING);

  expect(JSON.parse(first)).toMatchObject({ mode: "level1" });
  expect(second).toBe(first);
  expect((await fetch(url)).status).toBe(200);
  expect(git(clone, "status", "--porcelain")).toBe("");
});

test("installed from npm pack, it plays, and exports no code but its command", async () => {
  const project = scratchDir();
  await succeed(freshClone(), "npm", "pack", "--pack-destination", project);
  await succeed(project, "npm", "install", "--prefix", project, `./${readdirSync(project)[0]}`);
  const installed = join(project, "node_modules/anchor-game");
  const { resolve } = createRequire(join(project, "index.js"));

  expect(
    readdirSync(installed)
      .filter((name) => !name.endsWith(".md"))
      .sort(),
  ).toEqual(["LICENSE", "bin", "dist", "examples", "node_modules", "package.json", "shared"]);
  expect(readFileSync(join(installed, "LICENSE"), "utf8")).toMatch(/^MIT License/);
  for (const name of ["anchor-game", "anchor-game/dist/server/main.js"])
    expect(() => resolve(name)).toThrow(expect.objectContaining({ code: "ERR_PACKAGE_PATH_NOT_EXPORTED" }));
  const command = join(project, "node_modules/.bin/anchor-game");
  await expectWorking(command);
  await succeed(installed, command, "sim", "--bot", "examples/bot.mjs");
});
