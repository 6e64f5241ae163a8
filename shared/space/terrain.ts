import type { TerrainFeatures } from "../protocol/features.ts";
import type { Point, Rect, Relief, Terrain } from "../protocol/space.ts";
import { clamp, lengthOf, type Mutable } from "./geometry.ts";

export const isLane = (terrain: Terrain): boolean => terrain.top === terrain.bottom;

/** Every terrain is made here or with its fields in this order, so that all have one shape for the engine. */
export function terrainOf(
  { left, right, top, bottom }: Rect,
  cover: readonly Rect[],
  features?: TerrainFeatures,
  relief?: Relief,
): Terrain {
  return { left, right, top, bottom, cover, features, relief };
}

/** Where a move along one axis ends, given a solid span on it. A body that starts inside the span may leave it. */
export function stopAt(from: number, to: number, low: number, high: number): number {
  if (from <= low && to > low) return low;
  return from >= high && to < high ? high : to;
}

/** Moves a body one axis at a time, so it slides along cover and cannot pass through it at any speed. */
export function moveBody(body: Mutable<Point>, dx: number, dy: number, radius: number, terrain: Terrain): void {
  const { x, y } = body;
  const { cover } = terrain;
  let toX = clamp(x + dx, terrain.left, terrain.right);
  for (let index = 0; index < cover.length; index++) {
    const rect = cover[index];
    if (rect && y > rect.top - radius && y < rect.bottom + radius)
      toX = stopAt(x, toX, rect.left - radius, rect.right + radius);
  }
  body.x = toX;
  if (dy === 0) return;
  let toY = clamp(y + dy, terrain.top, terrain.bottom);
  for (let index = 0; index < cover.length; index++) {
    const rect = cover[index];
    if (rect && toX > rect.left - radius && toX < rect.right + radius)
      toY = stopAt(y, toY, rect.top - radius, rect.bottom + radius);
  }
  body.y = toY;
}

/** `margin` enlarges the cover all round, for a body that needs so much room. */
export const isCoverBetween = (from: Point, to: Point, { cover }: Terrain, margin = 0): boolean =>
  cover.length > 0 && crossesCover(from.x, from.y, to.x, to.y, cover, margin);

/** `isCoverBetween` for code that asks about many lines at once. */
export function crossesCover(
  x: number,
  y: number,
  toX: number,
  toY: number,
  cover: readonly Rect[],
  margin: number,
): boolean {
  const dx = toX - x;
  const dy = toY - y;
  for (const { left, right, top, bottom } of cover) {
    if ((x < left - margin && toX < left - margin) || (x > right + margin && toX > right + margin)) continue;
    if ((y < top - margin && toY < top - margin) || (y > bottom + margin && toY > bottom + margin)) continue;
    const centreAside = dx * ((top + bottom) / 2 - y) - dy * ((left + right) / 2 - x);
    const halfWidth = (right - left) / 2 + margin;
    const halfDepth = (bottom - top) / 2 + margin;
    if (Math.abs(centreAside) <= Math.abs(dx) * halfDepth + Math.abs(dy) * halfWidth) return true;
  }
  return false;
}

/** How far a body's path must keep from cover: a hair under its radius, so that it can walk along cover that it touches. */
export const pathMargin = (radius: number): number => Math.max(0, radius - 0.01);

/** The radius of the widest body that can stand here. It is 0 or less inside cover. */
export function clearanceAt(point: Point, { cover }: Terrain): number {
  if (cover.length === 0) return Infinity;
  const { x, y } = point;
  let clearance = Infinity;
  for (const { left, right, top, bottom } of cover) {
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
  const xs = [x];
  const ys = [y];
  for (const { left, right, top, bottom } of terrain.cover) {
    xs.push(left - radius, right + radius);
    ys.push(top - radius, bottom + radius);
  }
  let nearest = { x, y };
  let least = Infinity;
  for (const placeX of xs) {
    for (const placeY of ys) {
      const distance = lengthOf(x - placeX, y - placeY);
      if (distance >= least || !isFree({ x: placeX, y: placeY })) continue;
      nearest = { x: placeX, y: placeY };
      least = distance;
    }
  }
  return nearest;
}

export const isInside = ({ x, y }: Point, { left, right, top, bottom }: Rect): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;
