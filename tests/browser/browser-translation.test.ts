import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { connect } from "../../client/net/connect.ts";
import { useGame } from "./harness.ts";
import { drawingSeldom } from "./support/frames.ts";
import { untilScreen } from "./support/run.ts";

const game = useGame();

/** How a translator treats an element's text nodes. Each "translates" by putting the words between « and ». */
const WAYS = {
  "swaps text nodes": `for (const text of texts) text.replaceWith(font("«" + text.data + "»"))`,
  "wraps them": `for (const text of texts) {
    text.after(font());
    text.nextSibling.append(text);
    text.data = "«" + text.data + "»";
  }`,
  "merges them in place": `for (const text of texts.toReversed()) {
    if (texts.includes(text.previousSibling)) {
      text.previousSibling.data += text.data;
      text.remove();
    } else text.data = "«" + text.data + "»";
  }`,
};

/** Like a real one, it goes on to translate whatever text appears. */
const translate = (page: Page, way: string) =>
  page.evaluate(`{
    const font = (words = "") => Object.assign(document.createElement("font"), { textContent: words });
    const translate = () => {
      for (const element of document.querySelectorAll("#screens :not(font, svg *)")) {
        const texts = [...element.childNodes].filter((node) => node instanceof Text && /^[^«]+$/.test(node.data));
        ${way};
      }
    };
    translate();
    setInterval(translate, 50);
  }`);

const wordsOf = async (page: Page, selector: string) =>
  (await page.locator(selector).allTextContents()).map((words) => words.replace(/[«»]/g, ""));
const untilTranslated = (page: Page, selector: string) => page.locator(selector, { hasText: "«" }).first().waitFor();

test.each(Object.keys(WAYS))("under a translator that %s, the lobby and the lab stay true", async (way) => {
  const page = await game.open(drawingSeldom({ viewport: { width: 480, height: 270 } }));
  await page.getByRole("button", { name: "Co-op" }).click();
  await page.getByRole("button", { name: "Open a room" }).click();
  await untilScreen(page, "lobby");
  const code = new URL(page.url()).pathname.slice("/play/".length);
  const friend = await connect(game.url, { way: "join", code, name: "Bo" });
  await page.getByText("0 of 2 ready").waitFor();
  await translate(page, WAYS[way]);
  const heading = await page.locator("h1 font, h1").last().elementHandle();

  for (const [own, count] of [
    ["Ready", 1],
    ["Not ready", 0],
    ["Ready", 1],
  ]) {
    await untilTranslated(page, ".ready-check button");
    await page.locator(".ready-check button").click();
    await expect.poll(() => wordsOf(page, ".seat .state"), { timeout: 20_000 }).toEqual([own, "Not ready"]);
    expect(await wordsOf(page, ".ready-check [role=status]")).toEqual([`${count} of 2 ready`]);
  }
  expect(await heading.evaluate((unchanged) => unchanged.isConnected && unchanged.textContent)).toContain("«");
  friend.leave();

  await page.goto(`${game.url}/lab`);
  await page.locator("input[type=password]").fill("test-token");
  await page.keyboard.press("Enter");
  await page.locator('[id="hero.hp"]').fill("70");
  await translate(page, WAYS[way]);
  await page.locator('[id="hero.hp"]').fill("80");
  await page.getByRole("button", { name: "中文" }).click();
  await page.getByRole("heading", { name: "平衡实验室" }).waitFor();
  const translated = await wordsOf(page, "main");

  await page.reload();
  await page.locator(".rule.edited").waitFor();
  expect(translated).toEqual(await wordsOf(page, "main"));
});
