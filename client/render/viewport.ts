import type { Rules } from "../../shared/rules/rules.ts";
import { clamp } from "../../shared/space/geometry.ts";

/** A landscape window shows up to this many times the view's height before it is letterboxed. */
const TALLEST = 1.2;
/** How much of the view's height is left when a wide window crops the sky, before it is pillarboxed. */
const SHORTEST = 0.78;
/** The share of any change in height that falls above the camera, so that the quay keeps its place on the screen. */
const SKY_SHARE = 0.96;
/** In landscape the HUD is laid out this wide. On a small screen it is laid out narrower, which enlarges it. */
const [HUD_WIDEST, HUD_NARROWEST] = [1152, 1010];

/** The share of a portrait window's height that lies above the touch controls. */
const PORTRAIT_SHARE = 0.66;
/** A portrait window holds at least this many of the HUD's px, and each is at most `zoom` CSS px. */
const PORTRAIT_HUD = { width: 400, height: 700, zoom: 1.3 };
/** In portrait the beat track has a strip of its own under the picture. In the HUD's px. */
export const TRACK_STRIP = 58;
/** The painted sky ends at this many times the view's height. */
const PORTRAIT_TALLEST = 2.5;
/** The share of the view's width that a portrait window shows when it may zoom in. */
const CLOSE_SHARE = 0.75;
/** Behind the menus, a portrait picture ends this many CSS px from the bottom, where the title has its buttons. */
const MENU_ROOM = 220;

interface Size {
  readonly width: number;
  readonly height: number;
}

/**
 * What a portrait window shows. `whole` is the view's whole width, for a fight whose rules depend on it. `close` is
 * less of it, drawn larger. `backdrop` is as close, and has no HUD.
 */
export type PortraitFit = "whole" | "close" | "backdrop";

/** The picture's place in its window. View px are those of the 1152 × 648 view, and world px are `zoom` of them. */
export interface StageViewport extends Size {
  readonly isPortrait: boolean;
  /** The picture's top left corner, which is the HUD's too. */
  readonly cssLeft: number;
  readonly cssTop: number;
  readonly cssWidth: number;
  readonly cssHeight: number;
  /** The camera's centre on a lane, in view px from the top. */
  readonly centreY: number;
  /** In the HUD's own px, each of which is `scale` CSS px. */
  readonly hud: Size & { readonly scale: number };
}

/** This matches CSS's `orientation: portrait`. */
export const isPortrait = ({ width, height }: Size): boolean => height >= width;

/** The width shown is always the rules' own, so that no window sees more of a lane than another. */
function fitLandscape(window: Size, { width, height }: Size): StageViewport {
  const scale = Math.min(window.width / width, window.height / (height * SHORTEST));
  const shown = Math.min(window.height / scale, height * TALLEST);
  const [cssWidth, cssHeight] = [width * scale, shown * scale];
  const hudWidth = clamp(cssWidth, HUD_NARROWEST, HUD_WIDEST);
  return {
    isPortrait: false,
    cssLeft: (window.width - cssWidth) / 2,
    cssTop: (window.height - cssHeight) / 2,
    cssWidth,
    cssHeight,
    width,
    height: shown,
    centreY: height / 2 + (shown - height) * SKY_SHARE,
    hud: { width: hudWidth, height: (shown * hudWidth) / width, scale: cssWidth / hudWidth },
  };
}

/** The picture stands on the beat track, and all the height that it gains is sky. */
function fitPortrait(window: Size, view: Size, coverage: PortraitFit): StageViewport {
  const zoom = Math.min(PORTRAIT_HUD.zoom, window.width / PORTRAIT_HUD.width, window.height / PORTRAIT_HUD.height);
  const isBackdrop = coverage === "backdrop";
  const cssBottom = isBackdrop
    ? Math.max(window.height / 2, window.height - MENU_ROOM)
    : window.height * PORTRAIT_SHARE - TRACK_STRIP * zoom;
  const tallest = view.height * PORTRAIT_TALLEST;
  const kept = coverage === "whole" ? view.width : view.width * CLOSE_SHARE;
  const scale = Math.max(window.width / kept, isBackdrop ? cssBottom / tallest : 0);
  const height = Math.min(cssBottom / scale, tallest);
  return {
    isPortrait: true,
    cssLeft: 0,
    cssTop: cssBottom - height * scale,
    cssWidth: window.width,
    cssHeight: height * scale,
    width: window.width / scale,
    height,
    centreY: height - view.height / 2,
    hud: { width: window.width / zoom, height: (height * scale) / zoom + TRACK_STRIP, scale: zoom },
  };
}

export function fitViewport(
  width: number,
  height: number,
  view: Rules["camera"],
  coverage: PortraitFit = "whole",
): StageViewport {
  const window = { width: Math.max(1, width), height: Math.max(1, height) };
  return isPortrait(window) ? fitPortrait(window, view, coverage) : fitLandscape(window, view);
}
