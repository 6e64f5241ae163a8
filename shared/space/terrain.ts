import type { Point, Rect, Terrain } from "../protocol/view.ts";
import { clamp, type Mutable } from "./geometry.ts";

export const isLane = (terrain: Terrain): boolean => terrain.top === terrain.bottom;

/** Where a move along one axis ends, given a solid span on it. A body that starts inside the span may leave it. */
function stopAt(from: number, to: number, low: number, high: number): number {
  if (from <= low && to > low) return low;
  return from >= high && to < high ? high : to;
}

/** Moves a body one axis at a time, so it slides along cover and cannot pass through it at any speed. */
export function moveBody(body: Mutable<Point>, dx: number, dy: number, radius: number, terrain: Terrain): void {
  let x = clamp(body.x + dx, terrain.left, terrain.right);
  for (const { left, right, top, bottom } of terrain.cover) {
    if (body.y > top - radius && body.y < bottom + radius) x = stopAt(body.x, x, left - radius, right + radius);
  }
  body.x = x;
  if (dy === 0) return;
  let y = clamp(body.y + dy, terrain.top, terrain.bottom);
  for (const { left, right, top, bottom } of terrain.cover) {
    if (x > left - radius && x < right + radius) y = stopAt(body.y, y, top - radius, bottom + radius);
  }
  body.y = y;
}

function crosses(from: Point, to: Point, { left, right, top, bottom }: Rect): boolean {
  if (Math.max(from.x, to.x) < left || Math.min(from.x, to.x) > right) return false;
  if (Math.max(from.y, to.y) < top || Math.min(from.y, to.y) > bottom) return false;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const centreAside = dx * ((top + bottom) / 2 - from.y) - dy * ((left + right) / 2 - from.x);
  return Math.abs(centreAside) <= (Math.abs(dx) * (bottom - top) + Math.abs(dy) * (right - left)) / 2;
}

export function isCoverBetween(from: Point, to: Point, terrain: Terrain): boolean {
  for (const rect of terrain.cover) if (crosses(from, to, rect)) return true;
  return false;
}
