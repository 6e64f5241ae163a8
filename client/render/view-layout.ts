import type { Rect } from "../../shared/protocol/space.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { isLane } from "../../shared/space/terrain.ts";
import type { Frame } from "../frame.ts";
import type { HudLayout } from "./hud/layout.ts";
import { placesOf } from "./level-info.ts";
import { areDoorsOpen } from "./rooms/progress.ts";
import type { PortraitFit, StageViewport } from "./viewport.ts";

/** When a world px is smaller than this many CSS px, words in the world are enlarged to make up for it. */
const LEGIBLE = 0.86;
/**
 * The part of a fight that must stay in view, in world px: above a lane's ground, and above and below the camera in the
 * top view.
 */
const [LANE_HEADROOM, PLANE_REACH] = [250, 120];

/** Enemies on a lane, and most of an Expedition's, attack from anywhere in the rules' view, so all of it is shown. */
export function portraitFitFor({ terrain, room, visit }: WorldView, hasHud: boolean): PortraitFit {
  if (!hasHud) return "backdrop";
  const isQuiet = !room || !visit || room.kind === "event" || room.kind === "scenery" || areDoorsOpen(visit);
  return !isLane(terrain) && isQuiet ? "close" : "whole";
}

/** How the world is laid out in a viewport. */
export interface ViewLayout {
  /** The camera's centre, in view px from the top. */
  readonly centreY: number;
  /** The rules, with the size of the area in which the camera frames its subject. */
  readonly rules: Rules;
  readonly signScale: number;
  /** Where the HUD's panels end above the followed hero, in world px below the camera. */
  readonly clearTop: number;
  /** Where the beat track starts, in the same px. */
  readonly clearBottom: number;
  /** Where the heroes and the time anchor are, in the HUD's px. */
  readonly fight: Rect;
}

/** `clear` is the part of the HUD between its panels and the beat track. In portrait, the top view is framed in it. */
export function viewLayoutFor(
  viewport: StageViewport,
  { clear, phase, bars, goal }: HudLayout,
  frame: Pick<Frame, "level" | "rules" | "view">,
): ViewLayout {
  const {
    rules,
    view: { terrain },
  } = frame;
  const { width, height, cssWidth, hud, isPortrait } = viewport;
  const { zoom } = rules.camera;
  const hudPx = width / hud.width;
  const planeY = isPortrait ? ((clear.top + clear.bottom) / 2) * hudPx : height / 2;
  const centreY = isLane(terrain) ? viewport.centreY : planeY;
  const groundBelowCamera = isLane(terrain) ? terrain.top - placesOf(frame).camera.y : 0;
  const [above, below] = isLane(terrain)
    ? [groundBelowCamera - LANE_HEADROOM, groundBelowCamera]
    : [-PLANE_REACH, PLANE_REACH];
  // In landscape the other panels are at the sides, where a long list of allies is in nobody's way.
  const panelsBottom = isPortrait ? clear.top : Math.max(phase.bottom, bars.bottom, goal.bottom);
  return {
    centreY,
    rules: isPortrait ? { ...rules, camera: { width, height: (clear.bottom - clear.top) * hudPx, zoom } } : rules,
    signScale: Math.max(1, (LEGIBLE * width) / (cssWidth * zoom)),
    clearTop: (panelsBottom * hudPx - centreY) / zoom,
    clearBottom: (clear.bottom * hudPx - centreY) / zoom,
    fight: { ...clear, top: (centreY + above * zoom) / hudPx, bottom: (centreY + below * zoom) / hudPx },
  };
}
