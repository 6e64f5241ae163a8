import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { launchChromium, visit } from "../browser/support/launch.ts";
import { hold, moved, startLevel } from "../browser/support/run.ts";
import { launch, ROOT, scratchDir } from "../server/cli/anchor.ts";

export const SERVING = /Anchor is running at (\S+)\n/;

export const git = (cwd, ...args) => execFileSync("git", args, { cwd, encoding: "utf8" });

/** What a clone would hold if the working tree were committed: no packages and no build. */
export function freshClone() {
  const clone = scratchDir();
  const files = git(ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(clone, file));
  git(clone, "init", "--quiet");
  git(clone, "add", "--all");
  git(clone, "-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "--no-gpg-sign", "-qm", "Snapshot");
  return clone;
}

/** Every test installs the same packages, so npm need not ask the registry about them again. */
const env = { npm_config_prefer_offline: "true", npm_config_audit: "false", npm_config_update_notifier: "false" };

export async function succeed(cwd, program, ...args) {
  const { status, stdout, stderr } = await launch(program, args, { cwd, env }).ended;
  expect(status, stderr).toBe(0);
  return stdout;
}

async function expectPlayable(url) {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const errors = [];
  const run = await startLevel({ open: (options) => visit(browser, url, options, errors) });

  expect(await moved(run, () => hold(run.input, "right", 600))).toBeGreaterThan(0);
  await browser.close();
  expect(errors).toEqual([]);
  expect((await fetch(`${url}/lab`)).status).toBe(200);
}

export async function expectWorking(command) {
  const elsewhere = scratchDir();
  const json = async (...args) => JSON.parse(await succeed(elsewhere, command, ...args, "--json"));

  expect(await json("sim", "--bot", "expert", "--difficulty", "easy")).toMatchObject({ outcome: "won" });
  expect(await json("balance", "--runs", "8", "--workers", "2")).toMatchObject({ cells: [{ runs: 8 }] });
  const [, url] = await launch(command, ["serve", "--port", "0"], { cwd: elsewhere }).printed(SERVING);
  await expectPlayable(url);
}
