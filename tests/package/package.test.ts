import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium, visit } from "../browser/support/rig.ts";
import { hold, moved, startLevel } from "../browser/support/run.ts";
import { launch, ROOT, scratchDir } from "../server/cli/anchor.ts";

const SERVING = /Anchor is running at (\S+)\n/;

const git = (cwd, ...args) => execFileSync("git", args, { cwd, encoding: "utf8" });

/** What a clone would hold if the working tree were committed: no packages and no build. */
function freshClone() {
  const clone = scratchDir();
  const files = git(ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(clone, file));
  git(clone, "init", "--quiet");
  git(clone, "add", "--all");
  git(clone, "-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "--no-gpg-sign", "-qm", "Snapshot");
  return clone;
}

async function succeed(cwd, program, ...args) {
  const { status, stdout, stderr } = await launch(program, args, { cwd }).ended;
  expect(status, stderr).toBe(0);
  return stdout;
}

async function expectPlayable(url) {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const errors = [];
  const run = await startLevel({ open: (options) => visit(browser, url, options, errors) });

  expect(await moved(run, () => hold(run.hands, "right", 600))).toBeGreaterThan(0);
  await browser.close();
  expect(errors).toEqual([]);
  expect((await fetch(`${url}/lab`)).status).toBe(200);
}

async function expectWorking(command) {
  const elsewhere = scratchDir();
  const json = async (...args) => JSON.parse(await succeed(elsewhere, command, ...args, "--json"));

  expect(await json("sim", "--bot", "expert", "--difficulty", "easy")).toMatchObject({ outcome: "won" });
  expect(await json("balance", "--runs", "8", "--workers", "2")).toMatchObject({ cells: [{ runs: 8 }] });
  const [, url] = await launch(command, ["serve", "--port", "0"], { cwd: elsewhere }).printed(SERVING);
  await expectPlayable(url);
}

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

test("installed from npm pack, it plays, and exports nothing but its command", async () => {
  const project = scratchDir();
  await succeed(freshClone(), "npm", "pack", "--pack-destination", project);
  await succeed(project, "npm", "install", "--prefix", project, `./${readdirSync(project)[0]}`);
  const installed = join(project, "node_modules/anchor-game");
  const { resolve } = createRequire(join(project, "index.js"));

  expect(
    readdirSync(installed)
      .filter((name) => !name.endsWith(".md"))
      .sort(),
  ).toEqual(["LICENSE", "bin", "dist", "node_modules", "package.json"]);
  expect(readFileSync(join(installed, "LICENSE"), "utf8")).toMatch(/^MIT License/);
  for (const name of ["anchor-game", "anchor-game/dist/server/main.js"])
    expect(() => resolve(name)).toThrow(expect.objectContaining({ code: "ERR_PACKAGE_PATH_NOT_EXPORTED" }));
  await expectWorking(join(project, "node_modules/.bin/anchor-game"));
});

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
