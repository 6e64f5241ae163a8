import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useGame } from "./harness.ts";
import { expectAccessible } from "./support/accessible.ts";
import { until } from "./support/clock.ts";
import { openTitle, button, spectate, hold, untilScreen } from "./support/run.ts";

/** Two short rounds against frail chasers, with gold for an upgrade, an ability and a reallocation, but no reroll. */
const game = useGame([
  {
    survival: {
      rounds: 2,
      firstRoundBars: 4,
      lastRoundBars: 1,
      roundGold: 200,
      reallocateEvery: 1,
      spawnDistance: 200,
      groupBeats: 2,
    },
    growth: { rerollPrice: 1000, upgradePrice: 6, perUpgrade: { damage: 0.12 } },
    enemies: { chaser: { hp: 1, attack: 1 } },
  },
]);

const goldOn = async (page: Page) => Number(await page.locator(".gold-balance strong").textContent());
const offersOn = (page: Page) => page.locator(".offer-card:not(.taken) h3").allTextContents();
const PATIENTLY = { timeout: 30_000 };

test("a player fights a round, shops, finds the same shop after a reload, and plays the next round", async () => {
  const visitor = await openTitle(game, { viewport: { width: 740, height: 360 } });
  const { page } = visitor;
  await button(page, "Survival").click();
  await button(page, "Play").click();
  const run = await spectate(visitor);
  const { spectator } = run;
  const build = () => spectator.hero.build;

  const startY = spectator.hero.y;
  while (!spectator.frame.view.upgradeStep)
    await Promise.all([hold(run.input, "up", 100), hold(run.input, "shoot", 600)]);
  expect(spectator.hero.y).toBeLessThan(startY);
  expect(spectator.all("act").filter(({ act }) => act === "jump")).toEqual([]);
  expect(spectator.all("death").length).toBeGreaterThan(0);

  await untilScreen(page, "upgrade");
  for (const stop of ["1/4", "2/4", "3/4", "4/4"]) {
    await page.locator(".tour", { hasText: stop }).locator(":focus").press("Enter");
  }
  const earned = await goldOn(page);
  await page.locator(".tile:focus", { hasText: /100%.*112%/ }).press("Enter");
  await expect.poll(() => goldOn(page), PATIENTLY).toBe(earned - 6);

  const [bought, ...left] = await offersOn(page);
  await page.getByRole("button", { name: `Buy ${bought}` }).click();
  await page.locator(".owned").getByRole("button", { name: bought }).waitFor();
  await page.getByRole("button", { name: "Reroll" }).click();
  await page.getByText("Not enough gold.").waitFor();
  await expectAccessible(page, "upgrade");
  const gold = await goldOn(page);
  expect(gold).toBeLessThan(earned - 6);

  await page.reload();
  await untilScreen(page, "upgrade");
  expect({ gold: await goldOn(page), offers: await offersOn(page) }).toEqual({ gold, offers: left });
  expect(await page.locator(".tour").count()).toBe(0);

  for (const name of ["Reallocate", "Lower Speed", "Raise Damage"]) await button(page, name).click();
  await page.getByRole("button", { name: /^Apply \d/ }).click();
  await until("the reallocation", () => !build().mayReallocate);
  expect(build()).toMatchObject({ levels: { damage: 1 }, multipliers: { damage: 1.25, speed: 0.75 } });

  await button(page, "Next round").click();
  await until("round 2", () => spectator.frame.view.round?.number === 2);
  await page.getByRole("heading", { name: "Victory" }).waitFor();
  await expectAccessible(page, "results");
  expect(await page.locator(".summary dd").first().textContent()).toBe("2 / 2");
  expect(await page.locator(".final-build .ability-name").allTextContents()).toEqual([bought]);
});
