import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parsers } from "prettier/plugins/markdown";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { ROOT } from "./server/cli/anchor.ts";

const PAGES = globSync(["*.md", "docs/**/*.md"], { cwd: ROOT });
/** A file or folder of the source, written from the repository's root. */
const SOURCE_PATH = /^(bench|bin|client|deploy|examples|scripts|server|shared|tests)\/[\w./-]*$/;

const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];

const trees = new Map(
  await Promise.all(
    PAGES.map(async (page) => [
      page,
      flatten(await parsers.markdown.parse(readFileSync(join(ROOT, page), "utf8"), {})),
    ]),
  ),
);

const nodesOf = (page, ...types) => (trees.get(page) ?? []).filter(({ type }) => types.includes(type));

/** As GitHub makes them. */
const anchorsOf = (page) =>
  nodesOf(page, "heading").map((heading) =>
    flatten(heading)
      .map(({ value = "" }) => value)
      .join("")
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page) =>
  nodesOf(page, "link", "image", "definition")
    .filter(({ url }) => !URL.canParse(url))
    .map(({ url }) => {
      const [path, anchor] = decodeURI(url).split("#");
      return { url, anchor, file: path ? join(dirname(page), path) : page };
    });

const exists = (path) => existsSync(join(ROOT, path));

test.each(PAGES)("every link, anchor and picture in %s resolves", (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !exists(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor)),
  );

  expect(broken.map(({ url }) => url)).toEqual([]);
});

test("every source path that the manual names exists", () => {
  const paths = PAGES.flatMap((page) => nodesOf(page, "inlineCode"))
    .map(({ value }) => value)
    .filter((value) => SOURCE_PATH.test(value));

  expect(paths).toContain("server/sim");
  expect(paths.filter((path) => !exists(path))).toEqual([]);
});

test("every file in the picture of a press exists", () => {
  const [picture] = nodesOf("docs/architecture.md", "code");
  const paths = picture.value.match(/\S+\.ts\b/g);

  expect(paths.length).toBeGreaterThan(10);
  expect(paths.filter((path) => !exists(path))).toEqual([]);
});

test("the README links to every other page", () => {
  const linked = ["README.md", ...linksOf("README.md").map(({ file }) => file)];

  expect(PAGES.filter((page) => !linked.includes(page))).toEqual([]);
});
