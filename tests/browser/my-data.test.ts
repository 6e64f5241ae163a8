import { expect, test } from "vitest";
import { playedRun } from "../../bench/storage/played-run.ts";
import { hashOfToken } from "../../server/rooms/codes.ts";
import { runSaveOf } from "../../server/store/saves.ts";
import { useGame } from "./harness.ts";
import { expectAccessible } from "./support/accessible.ts";
import { drawingSeldom } from "./support/frames.ts";
import { PHONE } from "./support/launch.ts";
import { button, untilScreen } from "./support/run.ts";

/** On Hard the first minion starts beside the hero, and downs it with one hit. */
const game = useGame([{ difficulties: { hard: { hero: { hp: 1 }, level1: { firstMinion: 1300 } } } }]);
const open = (visit) => game.open(drawingSeldom(visit));
const stored = (page, key) => page.evaluate((name) => JSON.parse(localStorage.getItem(name)), `anchor.${key}`);
const publicRuns = async () => (await game.archive.ask("runs", { limit: 20 })).runs;

async function giveRun(page, name) {
  const players = [{ seat: 0, name, fromTick: 0, guest: hashOfToken(await stored(page, "guest")) }];
  await game.archive.ask("save", await runSaveOf({ ...playedRun({ ticks: 9 }), players }));
}

async function openMyRuns(page) {
  await button(page, "Leaderboard").click();
  await button(page, "My runs").click();
}

test("a recovery link carries history, progress and settings to a phone, where a run can be withdrawn", async () => {
  const first = await open({ settings: { name: "Ada", tutorialOffered: true, hintsRead: ["doors"] } });
  await giveRun(first, "Ada");
  await button(first, "Settings").click();
  await button(first, "Recovery key").click();
  await button(first, "Show my key").click();
  const key = (await first.locator(".own-key code").innerText()).replaceAll(" ", "");
  await expectAccessible(first, "myData");
  await first.goBack();
  await button(first, "Hard").click();
  await expect
    .poll(async () => (await game.archive.ask("guest", key)).profile.difficulty, { timeout: 30_000 })
    .toBe("hard");
  await first.context().close();

  const phone = await open({ ...PHONE, path: `/#key=${key}` });
  await phone.getByText("Ada 1 run.").waitFor();
  await giveRun(phone, "Phone");
  expect([phone.url(), await stored(phone, "guest")]).toEqual([`${game.url}/`, expect.not.stringContaining(key)]);
  await button(phone, "Restore").tap();
  await phone.getByText("Restored.").waitFor();
  expect(await stored(phone, "settings")).toMatchObject({ name: "Ada", difficulty: "hard", hintsRead: ["doors"] });

  await phone.goBack();
  await phone.reload();
  await openMyRuns(phone);
  await button(phone, "Withdraw").first().dblclick();
  await phone.waitForTimeout(600);
  expect(await phone.locator(".run-row bdi").allInnerTexts()).toEqual(["Phone", "Ada"]);
  expect(await publicRuns()).toHaveLength(2);
  await button(phone, "Press again to confirm").tap();
  await phone.locator(".run-row", { hasText: "Private" }).waitFor();
  expect(await publicRuns()).toMatchObject([{ players: [{ name: "Ada" }] }]);
});

test("with listing switched off in the pause menu, neither Restart nor Retry publishes a run", async () => {
  const page = await open({ settings: { name: "Shy", tutorialOffered: true, difficulty: "hard" } });
  await button(page, "Play").click();
  await untilScreen(page, "run");
  await page.keyboard.press("Escape");
  await button(page, "Settings").click();
  await page.getByText("List my solo runs").click();
  await page.goBack();
  await button(page, "Restart").click();
  const token = await stored(page, "guest");
  const history = async () => (await game.archive.ask("runs", { limit: 9 }, token)).runs;
  await page.getByRole("link", { name: "Replay" }).waitFor();
  await button(page, "Retry").click();

  await expect.poll(history, { timeout: 45_000 }).toMatchObject([{ isPublic: false }, { isPublic: false }]);
});

test("Results and the history stop linking a replay once it is gone", async () => {
  const page = await open({ settings: { tutorialOffered: true, difficulty: "hard" } });
  await button(page, "Play").click();
  await page.getByRole("link", { name: "Replay" }).waitFor();
  await game.archive.ask("startUp", 0);
  await page.getByText("Saved, without a replay").waitFor();
  expect(await page.getByRole("link", { name: "Replay" }).count()).toBe(0);

  await page.goBack();
  await openMyRuns(page);
  expect(await page.locator(".run-row").isDisabled()).toBe(true);
});

test("a tab that was loaded before an upgrade is told to reload", async () => {
  const prepare = (page) =>
    page.route(
      `${game.url}/`,
      async (route) => {
        const html = await (await fetch(game.url)).text();
        await route.fulfill({
          contentType: "text/html",
          body: html.replace(/(anchor-build" content=")\w+/, "$1older"),
        });
      },
      { times: 1 },
    );
  const page = await open({ prepare, settings: { tutorialOffered: true } });
  await page.getByRole("alert").getByText("The game has been updated.").waitFor();
  await button(page, "Play").click();
  await untilScreen(page, "trouble");
  await button(page, "Reload").click();
  await button(page, "Play").click();
  await untilScreen(page, "run");

  expect(new Set(game.errors.splice(0))).toEqual(new Set([expect.stringContaining("409")]));
});
