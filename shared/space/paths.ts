import type { Point, Rect, Terrain } from "../protocol/view.ts";
import { distanceBetween } from "./geometry.ts";
import { pathMargin, clearanceAt, isCoverBetween, isInside } from "./terrain.ts";

/** A body turns a corner this much further from cover than its radius, in px. */
const CORNER_ROOM = 4;

/** The start of the shortest way somewhere. `length` is that of the whole way, and Infinity if there is none. */
export interface PathStep extends Point {
  readonly length: number;
}

const known = new WeakMap<readonly Rect[], Map<number, Paths>>();

/** Shortest ways round cover for a body of one width. They run straight from corner to corner. */
export class Paths {
  private readonly corners: readonly Point[];
  /** The length of the shortest way between each pair of corners. */
  private readonly lengths: Float64Array;

  private constructor(
    private readonly terrain: Terrain,
    private readonly radius: number,
  ) {
    const room = radius + CORNER_ROOM;
    const corners = (this.corners = terrain.cover
      .flatMap(({ left, right, top, bottom }) =>
        [left - room, right + room].flatMap((x) => [top - room, bottom + room].map((y) => ({ x, y }))),
      )
      .filter((corner) => isInside(corner, terrain) && clearanceAt(corner, terrain) >= radius));
    const count = corners.length;
    const lengths = (this.lengths = Float64Array.from(corners.flatMap((corner) => this.hopsFrom(corner))));
    for (let via = 0; via < count; via++) {
      for (let from = 0; from < count; from++) {
        for (let to = 0; to < count; to++) {
          const length = this.between(from, via) + this.between(via, to);
          if (length < this.between(from, to)) lengths[from * count + to] = length;
        }
      }
    }
  }

  /** The result is cached for each list of cover. */
  static over(terrain: Terrain, radius: number): Paths {
    const byRadius = known.get(terrain.cover) ?? new Map<number, Paths>();
    const paths = byRadius.get(radius) ?? new Paths(terrain, radius);
    known.set(terrain.cover, byRadius.set(radius, paths));
    return paths;
  }

  way(from: Point, to: Point): PathStep {
    if (!isCoverBetween(from, to, this.terrain, Math.min(this.marginAt(from), this.marginAt(to)))) {
      return { x: to.x, y: to.y, length: distanceBetween(from, to) };
    }
    const lastHops = this.hopsFrom(to);
    let best: PathStep = { x: to.x, y: to.y, length: Infinity };
    const margin = this.marginAt(from);
    this.corners.forEach((corner, first) => {
      const firstHop = distanceBetween(from, corner);
      if (firstHop < CORNER_ROOM || firstHop + distanceBetween(corner, to) > best.length + 1) return;
      if (isCoverBetween(from, corner, this.terrain, margin)) return;
      for (let last = 0; last < lastHops.length; last++) {
        const length = firstHop + this.between(first, last) + (lastHops[last] ?? Infinity);
        if (length < best.length) best = { x: corner.x, y: corner.y, length };
      }
    });
    return best;
  }

  private between(from: number, to: number): number {
    return this.lengths[from * this.corners.length + to] ?? Infinity;
  }

  /** A slimmer body may stand nearer to cover than this one can, and must still be found. */
  private marginAt(point: Point): number {
    return pathMargin(Math.min(this.radius, clearanceAt(point, this.terrain)));
  }

  /** The distance to each corner that can be walked to straight. */
  private hopsFrom(point: Point): number[] {
    const margin = this.marginAt(point);
    return this.corners.map((corner) =>
      isCoverBetween(point, corner, this.terrain, margin) ? Infinity : distanceBetween(point, corner),
    );
  }
}
