import { expect, test } from "vitest";
import { playedRun } from "../../bench/storage/played-run.ts";
import { hashOfToken } from "../../server/rooms/codes.ts";
import { runSaveOf } from "../../server/store/saves.ts";
import { useGame } from "./harness.ts";
import { expectAccessible } from "./support/accessible.ts";
import { wallMs } from "./support/clock.ts";
import { drawingSeldom } from "./support/frames.ts";
import { button, openTitle, untilScreen } from "./support/run.ts";

const game = useGame([{ enemies: { boss: { hp: 1, attack: 0 } } }]);

test("going on from the gate wins Level 1, which opens Level 2 on the map, through a reload and Back", async () => {
  const { page, input } = await openTitle(game, drawingSeldom());
  const token = await page.evaluate(() => JSON.parse(localStorage.getItem("anchor.guest")));
  const players = [{ seat: 0, name: "", fromTick: 0, guest: hashOfToken(token), award: { stage: 4, medals: [] } }];
  await game.archive.ask("save", await runSaveOf({ ...playedRun({ ticks: 60 }), players, outcome: "lost" }));

  await button(page, "Map Level 1").click();
  await button(page, "2 The Night Market, locked").waitFor();
  await page.locator(".harbour").waitFor();
  await expectAccessible(page, "map");
  await button(page, "Go on The boss").dblclick();
  await page.locator('html[data-goal="boss"]').waitFor({ state: "attached" });
  await page.getByText("Unranked: from a checkpoint").waitFor();
  await input.set("shoot", true, wallMs());
  await untilScreen(page, "results");
  await input.set("shoot", false, wallMs());

  expect(await page.locator(".medal-list li.earned").allTextContents()).toEqual(["Earned: Win the level New"]);
  expect(await page.locator(".results .story").textContent()).toContain("minted next year");
  await page.keyboard.press("Enter");
  await page.waitForURL("**/map/level2");
  await page.evaluate(() => localStorage.removeItem("anchor.progress"));
  await page.reload();
  await button(page, "1 The Quay, 1 medal").waitFor();
  expect(
    await page.getByRole("region", { name: "The Night Market" }).getByRole("button", { name: "Play" }).count(),
  ).toBe(1);

  await page.goBack();
  await page.waitForURL("**/map/level1");
  await button(page, "Back").click();
  await button(page, "Map Level 2").waitFor();
});
