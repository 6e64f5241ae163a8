import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, renameSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { whileLocked } from "../../scripts/ready/lock.js";
import { fingerprint, isInstalled } from "../../scripts/ready/staleness.js";
import { ROOT, scratchDir } from "../server/cli/anchor.ts";

function write(root, path, content) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), JSON.stringify(content));
}

test("packages are installed only when every required one is there at its locked version", () => {
  const root = scratchDir();
  const packages = { "": {}, "node_modules/a": { version: "2.0.0" }, "node_modules/b": { optional: true } };
  write(root, "package-lock.json", { packages });
  expect(isInstalled(root)).toBe(false);

  write(root, "node_modules/.package-lock.json", {});
  expect(isInstalled(root)).toBe(false);

  write(root, "node_modules/a/package.json", { version: "1.0.0" });
  expect(isInstalled(root)).toBe(false);

  write(root, "node_modules/a/package.json", { version: "2.0.0" });
  expect(isInstalled(root)).toBe(true);
});

test("a build is stale when a source is edited, added or renamed, and not when it is only touched", () => {
  const root = scratchDir();
  const seen = new Set();
  const isNew = () => seen.size < seen.add(fingerprint(root, ["src"])).size;
  write(root, "src/deep/a.ts", 1);
  expect(isNew()).toBe(true);

  utimesSync(join(root, "src/deep/a.ts"), 0, 0);
  expect(isNew()).toBe(false);

  write(root, "src/deep/a.ts", 2);
  expect(isNew()).toBe(true);

  write(root, "src/b.ts", 2);
  expect(isNew()).toBe(true);

  renameSync(join(root, "src/b.ts"), join(root, "src/c.ts"));
  expect(isNew()).toBe(true);
});

test("a lock left by an interrupted build is taken over, and given back", () => {
  const root = scratchDir();
  const lock = join(root, "lock");
  write(root, "lock", spawnSync(process.execPath, ["--version"]).pid);
  let holder;

  whileLocked(lock, () => (holder = Number(readFileSync(lock, "utf8"))));

  expect(holder).toBe(process.pid);
  expect(existsSync(lock)).toBe(false);
});

test("the lock file names no registry but the public one", () => {
  const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
  const addresses = Object.values(packages).flatMap(({ resolved }) => resolved ?? []);

  expect(addresses.filter((address) => !address.startsWith("https://registry.npmjs.org/"))).toEqual([]);
});
