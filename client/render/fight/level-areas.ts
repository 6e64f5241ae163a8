import { isNearArea } from "../../../shared/levels/hazards.ts";
import type { Point, Rect } from "../../../shared/protocol/space.ts";
import { viewHalfWidth } from "../../../shared/space/geometry.ts";
import { SHAPES, UNIT } from "./art/shapes.ts";
import type { SpriteBatch } from "./batch.ts";
import { isPlane } from "./lines.ts";
import type { RenderScene } from "./scene.ts";

// For drawing the rectangles that a level places: belts, hazards and walls.

/** A wide window, or a camera that has stopped at the terrain's end, shows so much more than the rules' view. In px. */
const BEYOND_VIEW = 520;
/** A lane has no depth, so an area on one of its floors is given so much, in px. */
const LANE_DEPTH = 18;
const DASH = 32;

/** Whether a camera on any of the heroes could show the area. In the picture a hero's `y` includes its floor's height. */
export const isNearHeroes = ({ frame }: RenderScene, area: Rect & { readonly z?: number }): boolean =>
  frame.view.heroes.some(({ x, y }) =>
    isNearArea(area, { x, y: y + (area.z ?? 0) }, viewHalfWidth(frame.rules) + BEYOND_VIEW),
  );

/** Where an area on the floor at the height `z` lies in the picture. */
export function drawnArea(scene: RenderScene, area: Rect & { readonly z: number }): Rect {
  if (isPlane(scene)) return area;
  const y = area.top - area.z;
  return { left: area.left, right: area.right, top: y - LANE_DEPTH / 3, bottom: y + (2 * LANE_DEPTH) / 3 };
}

export function fillRect(
  batch: SpriteBatch,
  left: number,
  top: number,
  right: number,
  bottom: number,
  tint: number,
  alpha: number,
): void {
  batch.draw(SHAPES.bar, left, (top + bottom) / 2, 0, (right - left) / UNIT, (bottom - top) / UNIT, tint, alpha);
}

export function drawDashedRect(
  batch: SpriteBatch,
  { left, right, top, bottom }: Rect,
  tint: number,
  alpha: number,
): void {
  for (let x = left; x < right; x += DASH)
    for (const y of [top, bottom]) fillRect(batch, x, y - 1.5, Math.min(right, x + DASH / 2), y + 1.5, tint, alpha);
  for (let y = top; y < bottom; y += DASH)
    for (const x of [left, right]) fillRect(batch, x - 1.5, y, x + 1.5, Math.min(bottom, y + DASH / 2), tint, alpha);
}

/** The middle and size of each of the equal cells, about `size` px square, that fill an area. They run from back to front. */
export function cellsOf(
  { left, right, top, bottom }: Rect,
  size: number,
): (Point & Record<"width" | "depth", number>)[] {
  const [columns, rows] = [
    Math.max(1, Math.round((right - left) / size)),
    Math.max(1, Math.round((bottom - top) / size)),
  ];
  const [width, depth] = [(right - left) / columns, (bottom - top) / rows];
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: left + ((index % columns) + 0.5) * width,
    y: top + (Math.floor(index / columns) + 0.5) * depth,
    width,
    depth,
  }));
}
