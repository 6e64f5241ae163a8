import type { Point, Rect } from "../../../shared/protocol/view.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import type { Hero, Volley, World } from "../state/world.ts";

/** A volley, and the ground outside which a hero need not look at it. */
interface BoundedVolley extends Rect {
  readonly volley: Volley;
}

/** Further than any arena reaches, in px. */
const EVERYWHERE = 1_000_000;

/** The volleys near a hero are gathered again once it has gone this far, in px. */
const REFRESH_DISTANCE = 120;

const isWithin = ({ x, y }: Point, { left, right, top, bottom }: Rect, margin: number): boolean =>
  x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;

/** Single enemy shots that linger lie about in their hundreds, each on one short line. */
const isLingering = ({ lingerTicks, count, shape, damageSpec }: Volley): boolean =>
  lingerTicks > 0 && count === 1 && shape === "shots" && damageSpec !== undefined;

function bounded(volley: Volley, heroRadius: number): BoundedVolley {
  const { x, y, dirX, dirY, range } = volley;
  const margin = isLingering(volley) ? volley.radius + heroRadius : EVERYWHERE;
  return {
    volley,
    left: Math.floor(x + Math.min(0, dirX * range) - margin),
    right: Math.ceil(x + Math.max(0, dirX * range) + margin),
    top: Math.floor(y + Math.min(0, dirY * range) - margin),
    bottom: Math.ceil(y + Math.max(0, dirY * range) + margin),
  };
}

const isOver = ({ endTick, damageSpec, spent, count }: Volley, tick: number): boolean =>
  tick > endTick || (!damageSpec && spent === (1 << count) - 1);

/** A rough test, which saves making a record for each lingering shot that is far away. */
const isFarAway = (volley: Volley, { x, y }: Point, margin: number): boolean =>
  isLingering(volley) &&
  Math.max(Math.abs(volley.x - x), Math.abs(volley.y - y)) > volley.range + volley.radius + margin + 1;

/**
 * A cache of the volleys that can still matter to one hero, in the world's order: enemies' and its own. In a full arena
 * most are neither, or are over. It relies on the world's list being only added to, or replaced.
 */
export class NearbyVolleys {
  private known: readonly Volley[] = [];
  private seen = 0;
  private centre: Point = { x: 0, y: 0 };
  private readonly nearby: BoundedVolley[] = [];

  constructor(
    private readonly world: World,
    readonly hero: Hero,
  ) {}

  /** Visits each volley that is in flight at the hero's tick, including those that a visit fires. */
  forEach(visit: (volley: Volley) => void): void {
    const { world, hero, nearby } = this;
    if (world.volleys.length === 0) return;
    if (this.known !== world.volleys || distanceBetween(hero, this.centre) > REFRESH_DISTANCE) {
      this.centre = { x: hero.x, y: hero.y };
      this.known = world.volleys;
      this.seen = nearby.length = 0;
    }
    let kept = 0;
    for (let index = 0; index < nearby.length || this.catchUp(); index++) {
      const entry = nearby[index];
      if (!entry) continue;
      const { volley } = entry;
      if (isWithin(hero, entry, 0)) {
        if (isOver(volley, hero.tick)) continue;
        if (hero.tick >= volley.launchTick) visit(volley);
      }
      nearby[kept++] = entry;
    }
    if (kept < nearby.length) nearby.length = kept;
  }

  /** Takes in the volleys that are new to the world's list, and returns whether any of them is near. */
  private catchUp(): boolean {
    const { known, nearby, hero, centre } = this;
    const before = nearby.length;
    while (this.seen < known.length) {
      const volley = known[this.seen++];
      if (!volley || (!volley.damageSpec && volley.source !== hero.id)) continue;
      if (isOver(volley, hero.tick) || isFarAway(volley, centre, hero.stats.radius + REFRESH_DISTANCE)) continue;
      const entry = bounded(volley, hero.stats.radius);
      if (isWithin(centre, entry, REFRESH_DISTANCE)) nearby.push(entry);
    }
    return nearby.length > before;
  }
}
