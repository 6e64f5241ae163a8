import type { Page } from "playwright-core";

export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly isTouched: boolean;
  /** The browser's default font size, of its usual 16 px. */
  readonly textScale: number;
}

const touched = (width: number, height: number, textScale = 1): Viewport => ({
  width,
  height,
  isTouched: true,
  textScale,
});
const desktop = (textScale: number): Viewport => ({ width: 1280, height: 720, isTouched: false, textScale });

/** Consecutive entries share a size where they can, because resizing is slow. Scenarios navigate in the last one. */
export const WINDOWS: readonly Viewport[] = [
  desktop(1),
  desktop(2),
  touched(320, 568),
  touched(360, 640),
  touched(390, 844),
  touched(390, 844, 2),
  touched(720, 290),
  touched(667, 320),
  touched(667, 375, 2),
  touched(667, 375),
];

export const nameOf = ({ width, height, textScale }: Viewport): string => `${width}x${height}@${100 * textScale}%`;

/** Changes the browser's own setting, as a player does who needs larger text. */
export async function setTextScale(page: Page, textScale: number): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 16 * textScale } });
}
