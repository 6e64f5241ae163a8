import type { Point, Rect, Terrain } from "../protocol/space.ts";
import { lengthOf } from "./geometry.ts";
import { pathMargin, clearanceAt, crossesCover, isInside } from "./terrain.ts";

/** A body turns a corner this much further from cover than its radius, in px. */
const CORNER_ROOM = 4;

/** The start of the shortest way somewhere. `length` is that of the whole way, and Infinity if there is none. */
export interface PathStep extends Point {
  readonly length: number;
}

/** A corner that can be walked to straight, by its index, and how far it is. */
interface Hop {
  readonly corner: number;
  readonly length: number;
}

const known = new WeakMap<readonly Rect[], Map<number, Paths>>();

/** Shortest ways round cover for a body of one width. They run straight from corner to corner. */
export class Paths {
  private readonly corners: readonly Point[];
  /** The length of the shortest way between each pair of corners. */
  private readonly lengths: Float64Array;
  /** A way to the same place is often asked for several times in a row. */
  private lastGoal: (Point & { readonly hops: readonly Hop[] }) | undefined;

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
    const lengths = (this.lengths = new Float64Array(count * count).fill(Infinity));
    corners.forEach((from, index) => {
      for (const { corner, length } of this.hopsFrom(from)) lengths[index * count + corner] = length;
    });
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
    const found = known.get(terrain.cover)?.get(radius);
    if (found) return found;
    const paths = new Paths(terrain, radius);
    known.set(terrain.cover, (known.get(terrain.cover) ?? new Map<number, Paths>()).set(radius, paths));
    return paths;
  }

  way({ x, y }: Point, { x: toX, y: toY }: Point): PathStep {
    const { cover } = this.terrain;
    // The narrower a body is, the more lines are clear for it, so most need no closer look.
    const isClear = !crossesCover(x, y, toX, toY, cover, pathMargin(this.radius));
    const from = { x, y };
    const to = { x: toX, y: toY };
    if (isClear || !crossesCover(x, y, toX, toY, cover, Math.min(this.marginAt(from), this.marginAt(to))))
      return { x: toX, y: toY, length: lengthOf(x - toX, y - toY) };
    return this.wayRound(from, to);
  }

  private wayRound(from: Point, to: Point): PathStep {
    const { corners, terrain } = this;
    if (this.lastGoal?.x !== to.x || this.lastGoal.y !== to.y)
      this.lastGoal = { x: to.x, y: to.y, hops: this.hopsFrom(to) };
    const lastHops = this.lastGoal.hops;
    const margin = this.marginAt(from);
    let best = to;
    let least = Infinity;
    for (let first = 0; first < corners.length; first++) {
      const corner = corners[first] ?? to;
      const firstHop = lengthOf(from.x - corner.x, from.y - corner.y);
      if (firstHop < CORNER_ROOM || firstHop + lengthOf(corner.x - to.x, corner.y - to.y) > least + 1) continue;
      let shortest = least;
      for (const hop of lastHops) {
        const length = firstHop + this.between(first, hop.corner) + hop.length;
        if (length < shortest) shortest = length;
      }
      if (shortest === least || crossesCover(from.x, from.y, corner.x, corner.y, terrain.cover, margin)) continue;
      best = corner;
      least = shortest;
    }
    return { x: best.x, y: best.y, length: least };
  }

  private between(from: number, to: number): number {
    return this.lengths[from * this.corners.length + to] ?? Infinity;
  }

  /** A slimmer body may stand nearer to cover than this one can, and must still be found. */
  private marginAt(point: Point): number {
    return pathMargin(Math.min(this.radius, clearanceAt(point, this.terrain)));
  }

  private hopsFrom(point: Point): Hop[] {
    const { x, y } = point;
    const margin = this.marginAt(point);
    const hops: Hop[] = [];
    this.corners.forEach((to, corner) => {
      if (!crossesCover(x, y, to.x, to.y, this.terrain.cover, margin))
        hops.push({ corner, length: lengthOf(x - to.x, y - to.y) });
    });
    return hops;
  }
}
