import type { Page } from "playwright-core";
import { untilScreen } from "../support/run.ts";
import type { ScreenState } from "./inspector.ts";

export const fight = (name: string, shows: string): ScreenState => ({
  screen: "run",
  name,
  shows,
  hasHud: true,
  inSight: () => ".task, .why, button",
});

export const shop = (name: string, shows: string): ScreenState => ({
  screen: "upgrade",
  name,
  shows,
  inSight: ({ width, height }) => `.gold-balance, .continue${width > height ? ", .tile, .offer-actions :enabled" : ""}`,
});

export const results = (name: string, shows: string): ScreenState => ({
  screen: "results",
  name,
  shows,
  inSight: () => ".primary, .ready-check button",
});

export async function openMenu(page: Page): Promise<void> {
  await page.locator(".run-corner button").click();
  await untilScreen(page, "paused");
}
