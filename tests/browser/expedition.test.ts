import { expect, test } from "vitest";
import { useGame } from "./harness.ts";
import { expectAccessible } from "./support/accessible.ts";
import { BotPlayer } from "./support/bot-player.ts";
import { openTitle, button, spectate, untilScreen } from "./support/run.ts";

/** A frail hound that comes at once, and shards that do not keep the room waiting. */
const game = useGame([{ enemies: { hound: { hp: 1 } }, expedition: { warningBeats: 1, shard: { ms: 1000 } } }]);

test("a player starts the day's Expedition, clears its first room and goes through a door", async () => {
  const visitor = await openTitle(game, { settings: { upgradesExplained: true } });
  const { page } = visitor;
  for (const name of ["Expedition", "Daily"]) await button(page, name).click();
  const [run] = await Promise.all([spectate(visitor), page.getByRole("heading", { name: "The shelter" }).waitFor()]);
  const { spectator } = run;
  const view = () => spectator.frame.view;
  const player = new BotPlayer(run);
  expect(spectator.session.party.daily).toMatch(/^\d{4}-\d\d-\d\d$/);

  await player.playUntil("the room to be cleared", () => view().upgradeStep !== undefined);
  expect(spectator.all("death")).toHaveLength(1);
  await untilScreen(page, "upgrade");
  expect(await page.locator(".gold-balance").textContent()).toMatch(/^\d+ Shards$/);
  expect(await page.locator(".next-stops > span").allTextContents()).toEqual(["Fight Hound", "Fight Hound"]);
  await expectAccessible(page, "upgrade");
  await button(page, "To the doors").click();
  await untilScreen(page, "run");

  const { doors } = view().room;
  await player.playUntil("the next room", () => view().room.path.length === 2);
  expect(doors.map(({ stop }) => stop)).toContain(view().room.path[1]);
  expect(spectator.all("room").at(-1).template).toBe(view().room.template);
});
