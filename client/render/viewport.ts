import type { Rules } from "../../shared/rules/rules.ts";

/** How much more sky and water than the view's own height a tall window shows before it is letterboxed. */
const TALLEST = 1.2;
/** How much of the view's height is left when a wide window crops the sky, before it is pillarboxed. */
const SHORTEST = 0.78;
/** The share of any change in height that falls above the camera, so that the quay keeps its place on the screen. */
const SKY_SHARE = 0.96;

/** The picture's place in its window. View px are those of the 1152 × 648 view, and world px are `zoom` of them. */
export interface Viewport {
  readonly cssWidth: number;
  readonly cssHeight: number;
  /** In view px. The width is always the rule's, so that no window sees more of the lane than another. */
  readonly width: number;
  readonly height: number;
  /** The camera's centre on a lane, in view px from the top. */
  readonly centreY: number;
}

export function fitViewport(windowWidth: number, windowHeight: number, { width, height }: Rules["camera"]): Viewport {
  const scale = Math.min(Math.max(1, windowWidth) / width, Math.max(1, windowHeight) / (height * SHORTEST));
  const shown = Math.min(Math.max(1, windowHeight) / scale, height * TALLEST);
  return {
    cssWidth: width * scale,
    cssHeight: shown * scale,
    width,
    height: shown,
    centreY: height / 2 + (shown - height) * SKY_SHARE,
  };
}
