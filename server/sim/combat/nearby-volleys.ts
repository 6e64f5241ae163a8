import type { Point, Rect } from "../../../shared/protocol/view.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import type { Hero, Volley } from "../state/world.ts";
import type { BoundedVolley, VolleyBounds } from "./volley-bounds.ts";

/** The volleys near a hero are gathered again once it has gone this far, in px. */
const REFRESH_DISTANCE = 120;

const isWithin = ({ x, y }: Point, { left, right, top, bottom }: Rect, margin: number): boolean =>
  x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;

const isOver = ({ endTick, damageSpec, spent, count }: Volley, tick: number): boolean =>
  tick > endTick || (!damageSpec && spent === (1 << count) - 1);

/**
 * A cache of the volleys that can still matter to one hero, in the world's order: enemies' and its own. In a full arena
 * most are neither, or are over.
 */
export class NearbyVolleys {
  private bounds: VolleyBounds | undefined;
  private seen = 0;
  private centre: Point = { x: 0, y: 0 };
  private readonly nearby: BoundedVolley[] = [];

  constructor(readonly hero: Hero) {}

  /** Visits each volley that is in flight at the hero's tick, including those that a visit fires. */
  forEach(bounds: VolleyBounds, visit: (volley: Volley) => void): void {
    const { hero, nearby } = this;
    if (this.bounds !== bounds || distanceBetween(hero, this.centre) > REFRESH_DISTANCE) {
      this.centre = { x: hero.x, y: hero.y };
      this.bounds = bounds;
      this.seen = nearby.length = 0;
    }
    let kept = 0;
    for (let index = 0; index < nearby.length || this.catchUp(bounds); index++) {
      const entry = nearby[index];
      if (!entry) continue;
      const { volley } = entry;
      if (isWithin(hero, entry, hero.stats.radius)) {
        if (isOver(volley, hero.tick)) continue;
        if (hero.tick >= volley.launchTick) visit(volley);
      }
      nearby[kept++] = entry;
    }
    if (kept < nearby.length) nearby.length = kept;
  }

  /** Takes in the volleys that are new to the world's list, and returns whether any of them is near. */
  private catchUp(bounds: VolleyBounds): boolean {
    const { nearby, hero, centre } = this;
    const before = nearby.length;
    const margin = hero.stats.radius + REFRESH_DISTANCE;
    for (let entry = bounds.at(this.seen); entry; entry = bounds.at(++this.seen)) {
      const mayMatter = (entry.heroId === 0 || entry.heroId === hero.id) && isWithin(centre, entry, margin);
      if (mayMatter && !isOver(entry.volley, hero.tick)) nearby.push(entry);
    }
    return nearby.length > before;
  }
}
