import type { Point, Rect } from "../../../shared/protocol/space.ts";
import type { Region } from "../scenery/bake.ts";

/** Copies of `tile` that cover `area` exactly, one of them with its origin at `origin`. Those at its edges are cut. */
export function tileOver(area: Rect, tile: Rect, origin: Point): Region[] {
  const [width, height] = [tile.right - tile.left, tile.bottom - tile.top];
  const firstX = origin.x + Math.floor((area.left - origin.x - tile.left) / width) * width;
  const firstY = origin.y + Math.floor((area.top - origin.y - tile.top) / height) * height;
  const parts: Region[] = [];
  for (let y = firstY; y + tile.top < area.bottom; y += height)
    for (let x = firstX; x + tile.left < area.right; x += width)
      parts.push({
        left: Math.max(tile.left, area.left - x),
        right: Math.min(tile.right, area.right - x),
        top: Math.max(tile.top, area.top - y),
        bottom: Math.min(tile.bottom, area.bottom - y),
        at: { x, y },
      });
  return parts;
}

/** Places from `from` to `to`, both included, evenly spaced and about `gap` apart. */
export function spread(from: number, to: number, gap: number): number[] {
  const spans = Math.max(1, Math.round((to - from) / gap));
  return Array.from({ length: spans + 1 }, (_, index) => from + ((to - from) * index) / spans);
}

export const row = (xs: readonly number[], y: number): Point[] => xs.map((x) => ({ x, y }));
export const midpoints = (values: readonly number[]): number[] =>
  values.slice(1).map((value, index) => (value + (values[index] ?? value)) / 2);

/** The middles of the squares of this size that fill an area. */
export const cellsIn = ({ left, right, top, bottom }: Rect, size: number): Point[] =>
  midpoints(spread(top, bottom, size)).flatMap((y) => row(midpoints(spread(left, right, size)), y));
