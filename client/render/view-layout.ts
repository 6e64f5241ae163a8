import type { Rect, WorldView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { isLane } from "../../shared/space/terrain.ts";
import { areDoorsOpen } from "./rooms/progress.ts";
import type { PortraitFit, Viewport } from "./viewport.ts";

/** Under this many CSS px to the world px, words in the world are enlarged to make up for it. */
const LEGIBLE = 0.86;
/** What must stay in sight of a fight, in world px: above a lane's ground, and to each side of the camera on the plane. */
const [LANE_HEADROOM, PLANE_REACH] = [250, 120];

/** Shooters on a lane and most of an Expedition's enemies attack from anywhere in the rule's view, so all of it is shown. */
export function portraitFitFor({ terrain, room, visit }: WorldView, hasHud: boolean): PortraitFit {
  if (!hasHud) return "backdrop";
  const isQuiet = !room || !visit || room.kind === "event" || room.kind === "scenery" || areDoorsOpen(visit);
  return !isLane(terrain) && isQuiet ? "close" : "whole";
}

/** How the world lies in a viewport. */
export interface ViewLayout {
  /** The camera's centre, in view px from the top. */
  readonly centreY: number;
  /** The rules, with the view that the camera frames its subject in. */
  readonly rules: Rules;
  readonly signScale: number;
  /** Where the heroes and the time anchor are, in the HUD's px. */
  readonly fight: Rect;
}

/** `clear` is the part of the HUD between its panels and the beat track. Upright, the plane is framed in it. */
export function viewLayoutFor(viewport: Viewport, clear: Rect, { terrain }: WorldView, rules: Rules): ViewLayout {
  const { width, height, cssWidth, hud, isUpright } = viewport;
  const { zoom } = rules.camera;
  const hudPx = width / hud.width;
  const planeY = isUpright ? ((clear.top + clear.bottom) / 2) * hudPx : height / 2;
  const centreY = isLane(terrain) ? viewport.centreY : planeY;
  const { groundY, cameraStartY } = rules.level1;
  const [above, below] = isLane(terrain)
    ? [groundY - cameraStartY - LANE_HEADROOM, groundY - cameraStartY]
    : [-PLANE_REACH, PLANE_REACH];
  return {
    centreY,
    rules: isUpright ? { ...rules, camera: { width, height: (clear.bottom - clear.top) * hudPx, zoom } } : rules,
    signScale: Math.max(1, (LEGIBLE * width) / (cssWidth * zoom)),
    fight: { ...clear, top: (centreY + above * zoom) / hudPx, bottom: (centreY + below * zoom) / hudPx },
  };
}
