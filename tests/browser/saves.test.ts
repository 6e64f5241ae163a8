import { expect, test } from "vitest";
import { fetchHistory } from "../../client/net/api.ts";
import { useGame } from "./harness.ts";
import { expectAccessible } from "./support/accessible.ts";
import { BreakableLink } from "./support/breakable-link.ts";
import { until } from "./support/clock.ts";
import { drawingSeldom } from "./support/frames.ts";
import { ATTEMPTS, button, openTitle, untilScreen } from "./support/run.ts";

const game = useGame([
  { hero: { hp: 1e6 }, survival: { rounds: 2, firstRoundBars: 1, lastRoundBars: 1, roundGold: 300 } },
]);

/** Opens the title in a browser of its own, which has this recovery key. */
async function openAs(key: string, mode: string, link?: BreakableLink) {
  const prepare = (page) =>
    Promise.all([link?.attach(page), page.addInitScript(`localStorage.setItem("anchor.guest", '"${key}"')`)]);
  const settings = { mode, upgradesExplained: true };
  return (await openTitle(game, drawingSeldom({ viewport: { width: 800, height: 450 }, settings, prepare }))).page;
}

test("a run that is saved in an upgrade step goes on once, on another device", async () => {
  const key = "saved-in-an-upgrade-step";
  const page = await openAs(key, "survival");
  await button(page, "Play").click();
  await untilScreen(page, "upgrade");
  const code = page.url().split("/").at(-1);
  const gold = await page.locator(".gold-balance").innerText();
  await button(page, "Menu").click();
  await button(page, "Save and quit").dblclick();
  await page.getByRole("heading", { name: "Your run is saved" }).waitFor();
  await page.getByText("Survival · Easy · 1 round").waitFor();
  // From here on this page's offer is out of date.
  await page.route("**/api/saves*", () => undefined);

  const other = await openAs(key, "level1");
  await button(other, "Continue").dblclick();
  await untilScreen(other, "upgrade");
  expect(await other.locator(".gold-balance").innerText()).toBe(gold);
  await button(other, "Next round").click();
  await button(other, "Title").click();
  await expect
    .poll(() => fetchHistory(game.url, key, {}), ATTEMPTS)
    .toMatchObject({ runs: [{ outcome: "won", rounds: 2 }] });
  await until("the room to close", () => !game.hasRoom(code));

  await button(page, "Continue").click();
  await page.getByRole("heading", { name: "That run is over" }).waitFor();
  expect(game.errors.splice(0).filter((error) => !/status of (404|410)/.test(error))).toEqual([]);
});

test("a save outlasts a dropped link, the newest of two is offered, and it takes two presses to give one up", async () => {
  const link = new BreakableLink();
  const page = await openAs("two-saves-and-a-dropped-link", "expedition", link);
  const openRunMenu = async () => {
    await button(page, "Play").click();
    await page.locator('html[data-screen="run"]:not([data-goal=""])').waitFor({ state: "attached" });
    await page.keyboard.press("Escape");
  };
  await openRunMenu();
  await link.cut();
  await button(page, "Save and quit").click();
  await untilScreen(page, "saving");
  link.mend();
  await page.getByText(/^Expedition · Easy · Room \d+ of \d+$/).waitFor();

  await button(page, "Hard").click();
  await openRunMenu();
  await button(page, "Save and quit").click();
  await page.getByText("Expedition · Hard").and(page.locator(".continue-offer p")).waitFor();
  await button(page, "Saved runs (2)").click();
  await expectAccessible(page, "saves");
  await button(page, "End the run").first().click();
  await expect
    .poll(async () => {
      await button(page, "Press again to confirm")
        .dispatchEvent("click", {}, { timeout: 500 })
        .catch(() => undefined);
      return page.locator(".waiting-run").count();
    }, ATTEMPTS)
    .toBe(1);

  await page.goBack();
  await button(page, "Continue").click();
  await untilScreen(page, "run");
  await page.keyboard.press("Escape");
  expect(await page.locator(".run-menu").textContent()).toContain("Expedition · Easy");
  expect(game.errors.splice(0).filter((error) => !error.includes("ERR_CONNECTION_REFUSED"))).toEqual([]);
});
