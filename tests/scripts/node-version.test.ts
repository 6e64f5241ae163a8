import { readFileSync } from "node:fs";
import { Linter } from "eslint";
import { expect, test } from "vitest";
import { launch, ROOT, scratchFile } from "../server/cli/anchor.ts";

const ENTRIES = ["bin/anchor-game.cjs", "scripts/anchor.cjs", "scripts/prepare.cjs", "scripts/ready.cjs"];

function runAs(version, file) {
  const pretend = `Object.defineProperty(process.versions, "node", { value: "${version}" });`;
  return launch(process.execPath, ["--require", scratchFile("pretend.cjs", pretend), file]).ended;
}

test.each(ENTRIES)("%s refuses an old Node in one line", async (entry) => {
  const { status, stdout, stderr } = await runAs("18.20.4", entry);

  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^error: Anchor needs Node .+, but this is Node 18\.20\.4\n$/);
});

test.each([
  ["20.18.3", 2],
  ["20.19.0", 0],
  ["21.7.3", 2],
  ["22.12.0", 2],
  ["22.13.0", 0],
  ["24.0.0", 0],
])("on Node %s the check exits %i", async (version, status) => {
  expect(await runAs(version, "bin/check-node.cjs")).toMatchObject({ status });
});

test.each([...ENTRIES, "bin/check-node.cjs"])("%s is ES5, so that an old Node gets as far as the check", (file) => {
  const config = { languageOptions: { ecmaVersion: 5, sourceType: "script" } };

  expect(new Linter().verify(readFileSync(`${ROOT}/${file}`, "utf8"), config)).toEqual([]);
});
