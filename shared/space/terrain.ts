import type { Point, Rect, Terrain } from "../protocol/view.ts";
import { clamp, nearestTo, type Mutable } from "./geometry.ts";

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

function crosses(from: Point, to: Point, { left, right, top, bottom }: Rect, margin: number): boolean {
  if (Math.max(from.x, to.x) < left - margin || Math.min(from.x, to.x) > right + margin) return false;
  if (Math.max(from.y, to.y) < top - margin || Math.min(from.y, to.y) > bottom + margin) return false;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const centreAside = dx * ((top + bottom) / 2 - from.y) - dy * ((left + right) / 2 - from.x);
  const halfWidth = (right - left) / 2 + margin;
  const halfDepth = (bottom - top) / 2 + margin;
  return Math.abs(centreAside) <= Math.abs(dx) * halfDepth + Math.abs(dy) * halfWidth;
}

/** `margin` enlarges the cover all round, for a body that needs so much room. */
export function isCoverBetween(from: Point, to: Point, terrain: Terrain, margin = 0): boolean {
  for (const rect of terrain.cover) if (crosses(from, to, rect, margin)) return true;
  return false;
}

/** How far a body's path must keep from cover: a hair under its radius, so that it can walk along cover that it touches. */
export const pathMargin = (radius: number): number => Math.max(0, radius - 0.01);

/** The radius of the widest body that can stand here. It is 0 or less inside cover. */
export function clearanceAt({ x, y }: Point, terrain: Terrain): number {
  let clearance = Infinity;
  for (const { left, right, top, bottom } of terrain.cover) {
    clearance = Math.min(clearance, Math.max(left - x, x - right, top - y, y - bottom));
  }
  return clearance;
}

/** How far a line runs along a unit vector before it meets cover enlarged by `margin`, up to `most`. */
export function raycast(from: Point, dir: Point, most: number, terrain: Terrain, margin = 0): number {
  const isFree = (length: number): boolean =>
    !isCoverBetween(from, { x: from.x + dir.x * length, y: from.y + dir.y * length }, terrain, margin);
  if (isFree(most)) return most;
  let free = 0;
  for (let step = most / 2; step >= 1; step /= 2) if (isFree(free + step)) free += step;
  return free;
}

/** The point itself if a body can stand there, and otherwise the nearest such place at the edge of some cover. */
export function clearOfCover({ x, y }: Point, radius: number, terrain: Terrain): Mutable<Point> {
  const isFree = (place: Point): boolean => isInside(place, terrain) && clearanceAt(place, terrain) >= radius;
  if (isFree({ x, y })) return { x, y };
  const xs = [x, ...terrain.cover.flatMap(({ left, right }) => [left - radius, right + radius])];
  const ys = [y, ...terrain.cover.flatMap(({ top, bottom }) => [top - radius, bottom + radius])];
  const places = xs.flatMap((placeX) => ys.map((placeY) => ({ x: placeX, y: placeY })));
  return nearestTo({ x, y }, places, isFree) ?? { x, y };
}

export const isInside = ({ x, y }: Point, { left, right, top, bottom }: Rect): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;
