import type { Point } from "../protocol/space.ts";

/** Abilities look at their hero's steps this often, and a trail takes a point each time. */
export const STRIDE_TICKS = 5;
/** A step longer than this, in px, is a teleport, and breaks the trail. */
export const LONGEST_STRIDE = 200;

export interface TrailPoint extends Point {
  readonly tick: number;
}

/** Where two segments meet, their ends included. */
function crossing(a: TrailPoint, b: TrailPoint, c: TrailPoint, d: TrailPoint): Point | undefined {
  const slant = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  if (slant === 0) return undefined;
  const along = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / slant;
  if (along < 0 || along > 1) return undefined;
  const across = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / slant;
  return across < 0 || across > 1 ? undefined : { x: a.x + (b.x - a.x) * along, y: a.y + (b.y - a.y) * along };
}

export function areaOf(outline: readonly Point[]): number {
  let from = outline.at(-1);
  let doubled = 0;
  for (const to of outline) {
    if (from) doubled += from.x * to.y - to.x * from.y;
    from = to;
  }
  return Math.abs(doubled) / 2;
}

/** A point is inside if an odd number of sides pass to its right. */
export function encloses(outline: readonly Point[], { x, y }: Point): boolean {
  let from = outline.at(-1);
  let isInside = false;
  for (const to of outline) {
    if (from && from.y > y !== to.y > y && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y))
      isInside = !isInside;
    from = to;
  }
  return isInside;
}

/**
 * Adds a point to a trail, in place, and drops those from before `oldestTick`. Returns the outlines of the loops that
 * this closes. Each loop is cut out as it closes, so the trail never crosses itself, every loop is a simple polygon,
 * and a figure of eight gives two.
 */
export function extendTrail(points: TrailPoint[], { x, y }: Point, tick: number, oldestTick: number): Point[][] {
  while (points[0] && points[0].tick < oldestTick) points.shift();
  const next = { x, y, tick };
  const loops: Point[][] = [];
  let last = points.at(-1);
  if (last?.x === x && last.y === y) return loops;
  for (let index = points.length - 3; index >= 0; index--) {
    const from = points[index];
    const to = points[index + 1];
    const knot = last && from && to && crossing(last, next, from, to);
    if (!knot) continue;
    loops.push([knot, ...points.splice(index + 1)]);
    last = { x: knot.x, y: knot.y, tick: to.tick };
    points.push(last);
  }
  points.push(next);
  return loops;
}
