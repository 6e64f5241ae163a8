import type { Point, Rect } from "../../../shared/protocol/view.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import type { Hero, Volley, World } from "../world.ts";

/** A volley, and the ground outside which a hero need not look at it. */
interface Watched extends Rect {
  readonly volley: Volley;
}

/** Further than any arena reaches, in px. */
const EVERYWHERE = 1_000_000;

/** The volleys near a hero are gathered again once it has gone this far, in px. */
const ROAM = 120;

const isWithin = ({ x, y }: Point, { left, right, top, bottom }: Rect, margin: number): boolean =>
  x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;

/** Seeds lie about in their hundreds, each on one short line. Any other volley is looked at from everywhere. */
function watch(volley: Volley, heroRadius: number): Watched {
  const { x, y, dirX, dirY, range } = volley;
  const margin = volley.move === "seed" ? volley.radius + heroRadius : EVERYWHERE;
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

/** A rough test, which saves making a record for each of the seeds that are far away. */
const isFarSeed = ({ move, x, y, range, radius }: Volley, centre: Point, margin: number): boolean =>
  move === "seed" && Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) > range + radius + margin + 1;

/**
 * The volleys that can still matter to one hero, in the world's order: enemies' and its own. In a full arena most are
 * neither, or are over. It relies on the world's list being only added to, or replaced.
 */
export class VolleyWatch {
  private known: readonly Volley[] = [];
  private seen = 0;
  private centre: Point = { x: 0, y: 0 };
  private readonly watched: Watched[] = [];

  constructor(
    private readonly world: World,
    private readonly hero: Hero,
    private readonly heroRadius: number,
  ) {}

  /** Visits each that is in flight at the hero's tick, those that a visit fires included. */
  forEach(visit: (volley: Volley) => void): void {
    const { world, hero, watched } = this;
    if (this.known !== world.volleys || distanceBetween(hero, this.centre) > ROAM) {
      this.centre = { x: hero.x, y: hero.y };
      this.known = world.volleys;
      this.seen = watched.length = 0;
    }
    let kept = 0;
    for (let index = 0; index < watched.length || this.catchUp(); index++) {
      const entry = watched[index];
      if (!entry) continue;
      const { volley } = entry;
      if (isWithin(hero, entry, 0)) {
        if (isOver(volley, hero.tick)) continue;
        if (hero.tick >= volley.launchTick) visit(volley);
      }
      watched[kept++] = entry;
    }
    if (kept < watched.length) watched.length = kept;
  }

  /** Returns whether any were added. */
  private catchUp(): boolean {
    const { known, watched, hero, heroRadius, centre } = this;
    const before = watched.length;
    while (this.seen < known.length) {
      const volley = known[this.seen++];
      if (!volley || (!volley.damageSpec && volley.source !== hero.id)) continue;
      if (isOver(volley, hero.tick) || isFarSeed(volley, centre, heroRadius + ROAM)) continue;
      const entry = watch(volley, heroRadius);
      if (isWithin(centre, entry, ROAM)) watched.push(entry);
    }
    return watched.length > before;
  }
}
