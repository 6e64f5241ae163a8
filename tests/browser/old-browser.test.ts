import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useGame } from "./harness.ts";

const game = useGame();
const PAGES = ["/", "/lab"];

const withoutCss = (word: string) => `{
  const { supports } = CSS;
  CSS.supports = (condition) => !condition.includes("${word}") && supports(condition);
}`;

/** The browser check stops the page's load on purpose, so this waits only for the navigation to commit. */
async function openWithout(script: string, path: string): Promise<Page> {
  const page = await game.open({ path: "/lab" });
  await page.addInitScript(script);
  await page.goto(`${game.url}${path}`, { waitUntil: "commit" });
  return page;
}

test.each([
  ["Firefox 124", "/play/ABCD", "delete Intl.Segmenter", "Intl.Segmenter"],
  ["Firefox 124", "/lab", "delete Intl.Segmenter", "Intl.Segmenter"],
  ["Safari 16.3", "/", "delete window.DecompressionStream", "DecompressionStream"],
  ["Chrome 116", "/", withoutCss("subgrid"), "CSS subgrid"],
  ["a browser with no CSS object", "/", "delete window.CSS", "CSS :has(), CSS color-mix(), CSS subgrid"],
])("%s, at %s, is told in both languages what it lacks, and runs nothing", async (_, path, script, lack) => {
  const page = await openWithout(script, path);
  await page.getByText(`It lacks: ${lack}.`).waitFor();
  await page.getByText(`它缺少：${lack.replaceAll(", ", "、")}。`).waitFor();

  expect(await page.locator("script[type=module], #screens").count()).toBe(0);
  const oldest = (await page.getByRole("alert").innerText()).match(/(Chrome|Edge|Firefox|Safari) \d+(\.\d+)?/g);
  expect(oldest).toHaveLength(8);
  for (const readme of ["README.md", "README.zh-CN.md"]) {
    expect(oldest.filter((version) => !readFileSync(readme, "utf8").includes(version))).toEqual([]);
  }
});

test.each(PAGES)("%s says so when its code does not arrive", async (path) => {
  const page = await game.open({ path, prepare: (opened) => opened.route("**/assets/*.js", (route) => route.abort()) });

  await page.getByRole("heading", { name: "Anchor could not start" }).waitFor();
  await page.getByRole("heading", { name: "Anchor 未能启动" }).waitFor();
  expect(game.errors.splice(0).filter((error) => !error.includes("ERR_FAILED"))).toEqual([]);
});

test.each(PAGES)("%s says so when its messages do not arrive", async (path) => {
  const page = await game.open({
    path,
    prepare: (opened) => opened.route("**/assets/en-*.js", (route) => route.abort()),
  });

  await page.getByRole("heading", { name: "Anchor could not start" }).waitFor();
  expect(game.errors.splice(0).filter((error) => !/assets\/en-/.test(error))).toEqual([]);
});

test("a lack that the check does not know of is named too", async () => {
  const page = await game.open({ prepare: (opened) => opened.addInitScript("delete window.matchMedia") });

  await page.getByRole("alert").getByText("matchMedia").waitFor();
  expect(game.errors.splice(0)).toEqual([expect.stringContaining("matchMedia")]);
});
