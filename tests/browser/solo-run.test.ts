import { expect, test } from "vitest";
import { useGame } from "./harness.ts";
import { expectAccessible } from "./support/accessible.ts";
import { drawingSeldom } from "./support/frames.ts";
import { openTitle, button, spectate, untilScreen } from "./support/run.ts";
import { Spectator } from "./support/spectator.ts";
import { until } from "./support/clock.ts";

const game = useGame(
  [
    {
      modes: { level1: { difficulties: { hard: { hero: { hp: 1 }, level1: { firstMinion: 1300 } } } } },
      survival: { rounds: 3, firstRoundBars: 1, lastRoundBars: 1, roundGold: 300, reallocateEvery: 1 },
      growth: { longestStepBars: 4 },
    },
  ],
  { seatHoldMs: 1000 },
);

async function play(settings = {}) {
  const visitor = await openTitle(game, drawingSeldom({ viewport: { width: 800, height: 450 }, settings }));
  await button(visitor.page, "Play").click();
  return spectate(visitor);
}

test("Back pauses a solo run, which then outlasts a second Back, a closed tab and the hold on a seat", async () => {
  const { page, spectator } = await play();
  const { session } = spectator;
  const address = page.url();
  await page.goBack();
  await untilScreen(page, "paused");
  await until("the pause", () => session.party.status === "paused");
  expect(page.url()).toBe(address);

  await button(page, "Settings").click();
  await page.goBack();
  await untilScreen(page, "paused");
  await page.goBack();
  await page.getByRole("heading", { name: "Your run is waiting" }).waitFor();
  await expectAccessible(page, "title");

  const tab = await page.context().newPage();
  await tab.goto(game.url);
  const code = session.party.code;
  await until("the run to be put aside", () => !game.hasRoom(code));
  await button(tab, "Continue").click();
  await untilScreen(tab, "paused");
  const { session: watching } = await Spectator.of(tab);
  await button(tab, "Resume").click();
  await until("the run to go on", () => watching.party.status === "playing");
  expect([tab.url(), watching.party.runNumber]).toEqual([address, 1]);

  // The spectator can hear of the resume before the tab does, and Escape on an open pause menu resumes.
  await untilScreen(tab, "run");
  await tab.keyboard.press("Escape");
  await button(tab, "Leave").click();
  await untilScreen(tab, "title");
  await until("the room to close", () => !game.hasRoom(code));
  await tab.goto(address);
  await tab.getByRole("heading", { name: "That run is over" }).waitFor();
  expect(game.errors.splice(0).join()).toContain("410");
});

test("Restart takes the difficulty that was just chosen, and Back from the replay finds the results", async () => {
  const { page, spectator } = await play();
  await page.getByText("Ranked", { exact: true }).waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Settings").click();
  await page.getByText("Counts from Restart").waitFor();
  await button(page, "Hard").click();
  await page.keyboard.press("Escape");
  await button(page, "Restart · Hard").click();
  await page.getByText("Unranked: the run has custom rules.").waitFor();
  expect(spectator.session.party.run).toMatchObject({ difficulty: "hard" });

  await page.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("slider", { name: "Timeline" }).waitFor();
  await page.goBack();
  await page.getByRole("heading", { name: "Defeat" }).waitFor();
});

test("an upgrade step waits, loses no prepared reallocation, and is there in the replay", async () => {
  const { page, spectator } = await play({ mode: "survival", upgradesExplained: true });
  const { session } = spectator;
  const build = () => session.state.world.heroes[0].build;
  await untilScreen(page, "upgrade");
  await until("the step to be held", () => session.party.status === "paused");

  for (const name of ["Reallocate", "Lower Speed"]) await button(page, name).click();
  await page.getByRole("button", { name: "Apply and go on" }).click();
  await page.getByText("must add up to 5").waitFor();
  await button(page, "Raise Damage").click();
  await page.getByRole("button", { name: "Apply and go on" }).click();
  await until("the next step", () => session.state.world.goal.done === 2 && session.state.world.upgradeStep);
  expect(build().multipliers).toMatchObject({ damage: 1.25, speed: 0.75 });

  await until("the step to be held", () => session.party.status === "paused");
  for (const name of ["Reallocate", ...Array(3).fill("Lower Speed"), ...Array(3).fill("Raise Max HP")])
    await button(page, name).click();
  await page.locator(".attributes").getByRole("button", { name: "Apply" }).dblclick();
  const speed = page.locator(".tile", { hasText: "×0" });
  await speed.click();
  await page.getByText("would change nothing").waitFor();
  expect([await page.locator(".stepper").count(), build().levels.speed]).toEqual([0, 0]);

  await button(page, "Next round").dblclick();
  await page.locator(".final-build li", { hasText: /Max HP.*×1.75/ }).waitFor();
  expect(await page.locator(".summary dd").nth(2).textContent()).toBe("0:08");
  await page.getByRole("link", { name: "Replay" }).click();
  await page.locator(".replayed-step").getByText("is choosing").waitFor();
  await expectAccessible(page, "replay");
});
