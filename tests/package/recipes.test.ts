import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../server/cli/anchor.ts";
import { freshClone, git, succeed } from "./installs.ts";

/** The manual's examples, as [path, text]. An example's first line is a comment that names its file. */
const examplesOf = (page) =>
  [
    ...readFileSync(join(ROOT, "docs", page), "utf8").matchAll(
      /```\w+\n(?:\/\/|#) ((?:content|locales)\/\S+)\n([^]*?)```/g,
    ),
  ].map(([, path, text]) => [path, text]);

const FILES = [
  ...["content.md", "levels.md", "fight-picture.md"].flatMap(examplesOf),
  ...examplesOf("translating.md").filter(([path]) => path.startsWith("locales/")),
];

test("the manual's enemy, ability, weapon, room, level and language each work as one new file or folder", async () => {
  const clone = freshClone();
  symlinkSync(join(ROOT, "node_modules"), join(clone, "node_modules"));
  for (const [path, text] of FILES) {
    mkdirSync(dirname(join(clone, path)), { recursive: true });
    writeFileSync(join(clone, path), text.replace("enemy: flyer", "enemy: gull"));
  }
  const anchor = (...args) => succeed(clone, "npm", "run", "-s", "anchor", "--", ...args);
  const traceOf = async (...flags) =>
    (await anchor("sim", "--events", "--bot", "expert", "--difficulty", "easy", ...flags))
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));

  const yard = await traceOf("--mode", "dockyard", "--weapon", "fan");
  expect(yard).toContainEqual(expect.objectContaining({ type: "spawn", kind: "gull" }));
  expect(yard).toContainEqual(expect.objectContaining({ type: "end", outcome: "won" }));
  const survival = await traceOf("--mode", "survival", "--set", "abilities.riptide.forced=1");
  expect(survival).toContainEqual(expect.objectContaining({ type: "hit", move: "riptide" }));
  await anchor("balance", "--mode", "dockyard", "--runs", "4", "--lang", "fr", "--out", "dist/report.html");
  expect(readFileSync(join(clone, "dist/report.html"), "utf8")).toContain('lang="fr"');

  await succeed(
    clone,
    "npx",
    "vitest",
    "run",
    "riptide",
    "tests/client/text",
    "tests/content/catalog",
    "tests/content/modes/expedition",
  );
  expect(git(clone, "status", "--porcelain", "content", "locales").trim().split("\n")).toEqual([
    "?? content/abilities/riptide/",
    "?? content/enemies/gull/",
    "?? content/levels/dockyard.yaml",
    "?? content/rooms/boat-shed.yaml",
    "?? content/weapons/fan/",
    "?? locales/fr.yaml",
  ]);
  expect(git(clone, "diff", "--stat")).toBe("");
});
