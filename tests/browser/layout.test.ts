import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useGame } from "./harness.ts";
import { Inspector, type ScreenState } from "./layout/inspector.ts";
import { MENU_SCENARIOS } from "./layout/menus.ts";
import { PARTY_SCENARIOS } from "./layout/party.ts";
import { SOLO_SCENARIOS } from "./layout/runs.ts";
import { LIMITS, openFrozen, TUNING, type Scenario } from "./layout/site.ts";
import { setTextScale } from "./layout/windows.ts";

const game = useGame([TUNING], LIMITS);
/** A folder that gets a screenshot of each check. */
const { LAYOUT_PICTURES } = process.env;

/** Tests are not type-checked, so the names come from the table that the compiler holds to `ScreenName`. */
function screenNames(): string[] {
  const source = readFileSync(new URL("../../client/ui/app.tsx", import.meta.url), "utf8");
  const [, table = ""] = /const SCREENS: Record<ScreenName, .*?\{(.*?)\n\};/s.exec(source) ?? [];
  return [...table.matchAll(/^ {2}(\w+)[:,]/gm)].map(([, name]) => name);
}

const takeScreenshot = async (page: Page, { name }: ScreenState, where: string): Promise<unknown> =>
  LAYOUT_PICTURES && page.screenshot({ path: join(LAYOUT_PICTURES, `${name} ${where}.png`) });

/** Runs the scenarios in turn, and closes each one's pages after it. */
async function runScenarios(scenarios: readonly Scenario[], inspector: Inspector): Promise<void> {
  for (const scenario of scenarios) {
    const pages: Page[] = [];
    const open: typeof game.open = async (visit) => {
      const page = await game.open(visit);
      pages.push(page);
      return page;
    };
    await scenario({ ...game, open }, inspector);
    await Promise.all(pages.map((page) => page.close()));
  }
}

test(
  "on every screen, in every window and both languages, nothing is covered, clipped, too small or out of reach",
  { timeout: 900_000 },
  async () => {
    const inspector = new Inspector(takeScreenshot);
    // A run is mostly waiting for its clock, and the menus are measured meanwhile.
    await Promise.all([
      runScenarios(SOLO_SCENARIOS, inspector),
      runScenarios([...MENU_SCENARIOS, ...PARTY_SCENARIOS], inspector),
    ]);

    expect(inspector.faults).toEqual([]);
    expect([...inspector.visited].toSorted()).toEqual(screenNames().toSorted());
  },
);

test.each([
  [390, 844],
  [1280, 720],
  [1920, 1080],
])("at %i × %i, doubling the browser's font size doubles the lettering", async (width, height) => {
  const page = await openFrozen(game, { path: "/replay", viewport: { width, height } });
  const size = () => page.getByRole("alert").evaluate((line) => parseFloat(getComputedStyle(line).fontSize));
  const usual = await size();
  await setTextScale(page, 2);

  await expect.poll(size).toBeCloseTo(2 * usual);
});
