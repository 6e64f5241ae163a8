import type { Page } from "playwright-core";
import type { ScreenName } from "../../../client/app/screen.ts";
import type { Settings } from "../../../client/settings/schema.ts";
import { untilScreen } from "../support/run.ts";
import { holdFrames, passFrames, releaseFrames } from "./frame-gate.ts";
import { choose, measure } from "./measure.ts";
import { nameOf, setTextScale, WINDOWS, type Viewport } from "./windows.ts";

const SMALLEST_PX = 11;
/** Their markup depends on the window's size, which a page learns in the frame after a resize. */
const FITTED_SCREENS: readonly ScreenName[] = ["title", "map"];

/** One state of a screen. */
export interface ScreenState {
  readonly screen: ScreenName;
  readonly name: string;
  /** Selects something that only this state has, and that must be there whenever it is checked. */
  readonly shows: string;
  /** Selects what needs no scrolling at the usual text size. */
  readonly inSight?: (window: Viewport) => string | undefined;
  /** The canvas's HUD is in view, and must stay so. */
  readonly hasHud?: boolean;
  /** Set again with each change of language. */
  readonly settings?: Partial<Settings>;
}

/** Selects the HUD's areas. In portrait, the area of the heroes must be kept clear too. */
const hudIn = ({ width, height }: Viewport): string =>
  `[data-hud]:not([hidden], [data-hud="clear"]${width > height ? ', [data-hud="fight"]' : ""})`;

/** Checks views in every window and both languages, and gathers what it finds. */
export class Inspector {
  readonly visited = new Set<ScreenName>();
  /** Each fault, with the windows and languages that have it. */
  private readonly found = new Map<string, string[]>();

  constructor(private readonly afterCheck: (page: Page, view: ScreenState, where: string) => Promise<unknown>) {}

  get faults(): string[] {
    return [...this.found].map(([fault, places]) => `${fault} (${places.join(", ")})`);
  }

  /** It leaves the page in English, in the last of the windows. */
  async inspect(page: Page, view: ScreenState): Promise<void> {
    await untilScreen(page, view.screen);
    await page.locator(view.shows).first().waitFor({ state: "attached" });
    let textScale = 1;
    const languages: Settings["language"][] = ["zh", "en"];
    await holdFrames(page);
    for (const window of WINDOWS) {
      if (window.textScale !== textScale) await setTextScale(page, window.textScale);
      ({ textScale } = window);
      await page.setViewportSize(window);
      if (view.hasHud || FITTED_SCREENS.includes(view.screen)) await passFrames(page);
      for (const language of languages.reverse()) await this.check(page, view, window, language);
    }
    await choose(page, { language: "en" });
    await releaseFrames(page);
    this.visited.add(view.screen);
  }

  private async check(page: Page, view: ScreenState, window: Viewport, language: Settings["language"]): Promise<void> {
    const where = `${nameOf(window)} ${language}`;
    const isEnlarged = window.textScale > 1;
    const faults = await measure(page, {
      settings: { language, ...view.settings },
      pointerType: window.isTouched ? "touch" : "mouse",
      shows: `[data-screen="${view.screen}"] :is(${view.shows})`,
      smallestPx: SMALLEST_PX * window.textScale,
      inSight: isEnlarged ? undefined : view.inSight?.(window),
      keptClear: view.hasHud ? hudIn(window) : undefined,
      mayBreakWords: isEnlarged && window.isTouched,
    });
    if (!faults) throw new Error(`The view "${view.name}" was gone by ${where}`);
    for (const fault of faults.map((each) => `${view.name}: ${each}`)) {
      this.found.set(fault, [...(this.found.get(fault) ?? []), where]);
    }
    await this.afterCheck(page, view, where);
  }
}
