import { expect, test } from "vitest";
import { MODES } from "../../content/catalog.ts";
import { useGame } from "./harness.ts";
import { BotPlayer } from "./support/bot-player.ts";
import { openTitle, button, spectate, untilScreen } from "./support/run.ts";

const game = useGame();
const LIMIT_MS = 300_000;

test(
  "the tutorial is offered on the first Play, can be finished with the keyboard, and leads to the chosen mode",
  { timeout: LIMIT_MS + 60_000 },
  async () => {
    const visitor = await openTitle(game, { isPainted: true, settings: { tutorialOffered: false, mode: "survival" } });
    await button(visitor.page, "Play").click();
    await untilScreen(visitor.page, "offer");
    await visitor.page.keyboard.press("Enter");
    const run = await spectate(visitor);
    const { spectator, page } = run;
    await page.locator("kbd", { hasText: /^D$/ }).waitFor();
    await button(page, "Skip to Survival").waitFor();
    const finished = new Set();

    await new BotPlayer(run).playUntil(
      "the tutorial's end",
      () => {
        const { goal, outcome } = spectator.frame.view;
        if (goal.done === goal.total) finished.add(goal.id);
        return outcome !== undefined;
      },
      LIMIT_MS,
    );

    expect([...finished]).toEqual(MODES.get("tutorial").level.stages.map(({ goal }) => goal));
    expect(spectator.frame.view.outcome).toBe("won");
    await untilScreen(page, "results");
    await button(page, "Start Survival").waitFor();
  },
);
