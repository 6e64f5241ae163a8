import type { PlaneTarget } from "../../../content/offscreen.ts";
import type { Point, Rect } from "../../../shared/protocol/space.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";

/** The HUD's size, and how far down the panels in its two upper corners reach. */
export interface HudScreen {
  readonly width: number;
  readonly height: number;
  /** The depth of enemies' bars under the phase. */
  readonly topBars?: number;
  readonly leftCorner: number;
  readonly rightCorner: number;
  /**
   * In portrait, the part of the picture that no panel covers, measured from the camera's centre. Pointers line its
   * edge.
   */
  readonly clear?: Rect;
}

export const POINTER_INSET = 40;
export const PORTRAIT_INSET = 30;
/** These keep pointers clear of the phase above, the beat track below and the corners' panels. In the HUD's px. */
const [TOP_INSET, BOTTOM_INSET, CORNER_INSET, CORNER_GAP] = [104, 98, 312, 26];
/** A screen lower than this has no room for a pointer between the hero and the beat track, which ends this far to each side. */
const [SHORT_SCREEN, TRACK_REACH] = [560, 275];
/** A spawn's pointer is left out if another pointer is this near. */
const MIN_SPACING = 64;

function pinWithin({ x, y }: Point, { left, right, top, bottom }: Rect): Point {
  const across = ((x < 0 ? -left : right) - PORTRAIT_INSET) / Math.abs(x);
  const deep = ((y < 0 ? -top : bottom) - PORTRAIT_INSET) / Math.abs(y);
  return { x: x * Math.min(across, deep), y: y * Math.min(across, deep) };
}

/**
 * Where the pointer toward an offset goes, from the middle of the screen. It is on the line to that offset, unless a
 * panel is in the way.
 */
export function pinToEdge(
  offset: Point,
  { width, height, leftCorner, rightCorner, topBars = 0, clear }: HudScreen,
): Point {
  if (clear) return pinWithin(offset, clear);
  const across = (width / 2 - POINTER_INSET) / Math.abs(offset.x);
  const isBesideTrack = height < SHORT_SCREEN && offset.y > 0;
  const inset = offset.y < 0 ? TOP_INSET + topBars : isBesideTrack ? POINTER_INSET : BOTTOM_INSET;
  const deep = (height / 2 - inset) / Math.abs(offset.y);
  const [x, y] = [offset.x * Math.min(across, deep), offset.y * Math.min(across, deep)];
  if (isBesideTrack && Math.abs(x) < TRACK_REACH) return { x: x < 0 ? -TRACK_REACH : TRACK_REACH, y };
  const clearY = (x < 0 ? leftCorner : rightCorner) + CORNER_GAP - height / 2;
  return { x, y: Math.abs(x) > width / 2 - CORNER_INSET ? Math.max(y, clearY) : y };
}

/** Each target with its pointer's place at the edge. Spawn warnings that would crowd another pointer are left out. */
export function pinAll(targets: readonly PlaneTarget[], screen: HudScreen): { target: PlaneTarget; place: Point }[] {
  const pinned: { target: PlaneTarget; place: Point }[] = [];
  for (const target of targets.toReversed()) {
    const place = pinToEdge(target, screen);
    const isCrowded = pinned.some((other) => distanceBetween(other.place, place) < MIN_SPACING);
    if (target.kind !== "warning" || !isCrowded) pinned.unshift({ target, place });
  }
  return pinned;
}
