import type { Tuning } from "../../server/tuning/tuning.ts";
import { button, untilScreen, type BrowserRun } from "../../tests/browser/support/run.ts";
import { paintFrameAt, screenshot } from "./paint-gate.ts";

const EARLY = { fromRound: 1 };
const OWNED = { forced: 1 };
const OFFERED = { weight: 100 };

/** Survival cut to two rounds, with the gold, the build and the horde of a late one. */
export const SHORT_SURVIVAL: Tuning = {
  modes: {
    survival: {
      survival: {
        rounds: 2,
        firstRoundBars: 1,
        lastRoundBars: 10,
        chasersPerBarRise: 12,
        roundGold: 420,
        reallocateEvery: 1,
      },
      enemies: {
        chaser: {
          hp: 200,
          attack: 6,
          black: EARLY,
          red: EARLY,
          green: EARLY,
          rending: EARLY,
          warded: EARLY,
          sowing: EARLY,
        },
      },
      abilities: {
        lifesteal: OWNED,
        heavyKeel: OWNED,
        fury: OWNED,
        orbitals: OWNED,
        chainSpark: OWNED,
        magicAbyss: OFFERED,
      },
    },
  },
};

/** Buys some upgrades in the first upgrade step, captures it with an ability in focus, and starts the next round. */
export async function screenshotUpgradeStep({ page }: BrowserRun): Promise<Buffer> {
  await untilScreen(page, "upgrade");
  for (const [name, levels] of Object.entries({ Damage: 2, "Fire rate": 2, "Max HP": 3, Regeneration: 1, Speed: 2 })) {
    const tile = page.locator(".tile", { hasText: name });
    for (let level = 0; level < levels; level++) await tile.filter({ hasText: `Lv ${level}` }).click();
  }
  await page.locator(".offer-card", { hasText: "Magic Abyss" }).hover();
  await page.getByRole("button", { name: "Buy Magic Abyss" }).focus();
  await paintFrameAt(page, Date.now() + 500);
  const picture = await screenshot(page);
  await button(page, "Next round").click();
  return picture;
}
