import type { Page } from "playwright-core";
import type { Settings } from "../../../client/settings/schema.ts";
import { findFaults, type LayoutRequirements } from "./find-faults.ts";

interface Measurement extends LayoutRequirements {
  readonly settings: Partial<Settings>;
  readonly pointerType: "touch" | "mouse";
  /** Selects what must be there. */
  readonly shows: string;
}

/** It stays in the page, so that a check is one message, and runs code that is already compiled. */
const SCRIPT = `{
  const findFaults = ${String(findFaults)};
  const nextTask = () => new Promise((done) => setTimeout(done));
  window.chooseSettings = async (chosen) => {
    const key = "anchor.settings";
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key) ?? "{}"), ...chosen }));
    dispatchEvent(new StorageEvent("storage", { key }));
    while (document.documentElement.lang.split("-")[0] !== chosen.language) await nextTask();
  };
  window.measureLayout = async ({ settings, pointerType, shows, ...requirements }) => {
    await chooseSettings(settings);
    dispatchEvent(new PointerEvent("pointerdown", { pointerType }));
    await nextTask();
    // Laying the text out is what asks for its font.
    document.body.getBoundingClientRect();
    await document.fonts.ready;
    return document.querySelector(shows) ? findFaults(requirements) : undefined;
  };
}`;

/** Call this before the page loads. */
export const fitMeasuring = (page: Page): Promise<unknown> => page.addInitScript(SCRIPT);

/** Changes settings as another tab would, and waits for the page to show the chosen language. */
export const choose = (page: Page, settings: Partial<Settings>): Promise<void> =>
  page.evaluate(`chooseSettings(${JSON.stringify(settings)})`);

/** The page's faults with these settings, or undefined if it no longer shows what it must. */
export const measure = (page: Page, measurement: Measurement): Promise<string[] | undefined> =>
  page.evaluate(`measureLayout(${JSON.stringify(measurement)})`);
