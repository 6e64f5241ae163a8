import type { CombatContext, VolleyVisitor } from "../../../shared/combat/context.ts";
import type { Point, Rect } from "../../../shared/protocol/space.ts";
import type { Hero, Volley } from "../state/world.ts";
import type { BoundedVolley, VolleyBounds } from "./volley-bounds.ts";

/** The volleys near a hero are gathered again once it has gone this far along either axis, in px. */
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
  /** Only the first `count` are in use, because shortening an array is slow. */
  private readonly nearby: BoundedVolley[] = [];
  private count = 0;

  constructor(
    readonly hero: Hero,
    private readonly context: CombatContext,
  ) {}

  /** Visits each volley that is in flight at the hero's tick, including those that a visit fires. */
  forEach(bounds: VolleyBounds, visit: VolleyVisitor): void {
    const { hero, nearby } = this;
    const hasStrayed =
      Math.abs(hero.x - this.centre.x) > REFRESH_DISTANCE || Math.abs(hero.y - this.centre.y) > REFRESH_DISTANCE;
    if (this.bounds !== bounds || hasStrayed) {
      this.centre = { x: hero.x, y: hero.y };
      this.bounds = bounds;
      this.seen = this.count = 0;
    }
    let kept = 0;
    for (let index = 0; index < this.count || (this.seen < bounds.length && this.catchUp(bounds)); index++) {
      const entry = nearby[index];
      if (!entry) continue;
      const { volley } = entry;
      if (isWithin(hero, entry, hero.stats.radius)) {
        if (isOver(volley, hero.tick)) continue;
        if (hero.tick >= volley.launchTick) visit(hero, volley, this.context);
      }
      nearby[kept++] = entry;
    }
    this.count = kept;
  }

  /** Takes in the volleys that are new to the world's list, and returns whether any of them is near. */
  private catchUp(bounds: VolleyBounds): boolean {
    const { nearby, hero, centre } = this;
    const before = this.count;
    const margin = hero.stats.radius + REFRESH_DISTANCE;
    for (let entry = bounds.at(this.seen); entry; entry = bounds.at(++this.seen)) {
      const mayMatter = (entry.heroId === 0 || entry.heroId === hero.id) && isWithin(centre, entry, margin);
      if (mayMatter && !isOver(entry.volley, hero.tick)) nearby[this.count++] = entry;
    }
    return this.count > before;
  }
}
