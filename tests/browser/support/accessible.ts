import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { untilScreen } from "./run.ts";

/** No fault that axe can find, no control beyond the side of the window, and the focus on the screen. */
export async function expectAccessible(page: Page, screen: string): Promise<void> {
  await untilScreen(page, screen);
  await page.waitForFunction(() => document.querySelector("[data-menu]")?.contains(document.activeElement));
  // The other mode opens a second page to gather the results of frames, and the game has none.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join()}`),
    screen,
  ).toEqual([]);
  const cutOff = await page
    .locator("button:visible, input:visible")
    .evaluateAll((controls) =>
      controls
        .filter(
          (control) => control.getBoundingClientRect().left < 0 || control.getBoundingClientRect().right > innerWidth,
        )
        .map((control) => control.outerHTML),
    );
  expect(cutOff, screen).toEqual([]);
}
