import { expect, test } from "vitest";
import { useGame } from "./harness.ts";
import { BotPlayer } from "./support/bot-player.ts";
import { openTitle, button, spectate } from "./support/run.ts";

const game = useGame();

test("a newcomer clicks Play and kills the first minion with the keyboard, on Easy", async () => {
  const visitor = await openTitle(game, { isPainted: true, settings: { tutorialOffered: false } });
  await button(visitor.page, "Play").click();
  await visitor.page.locator(".offer button:not(.primary)").click();
  const run = await spectate(visitor);
  const { spectator } = run;
  const minion = spectator.frame.view.enemies.find((enemy) => enemy.kind === "melee");

  const player = new BotPlayer(run);
  await player.playUntil("the minion's death", () => spectator.all("death").length > 0);

  expect(spectator.session.party).toMatchObject({ mode: "level1", difficulty: "easy" });
  expect(spectator.all("death")[0].id).toBe(minion.id);
  await run.page.locator('html[data-goal="rangedMinion"]').waitFor({ state: "attached" });
  await player.playUntilPerfect();
});
