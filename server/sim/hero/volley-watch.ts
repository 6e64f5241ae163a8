import type { Hero, Volley, World } from "../world.ts";

const isAllSpent = ({ spent, count }: Volley): boolean => spent === (1 << count) - 1;

/**
 * The volleys that can still matter to one hero, in the world's order: enemies' and its own. In a full arena most are
 * neither, or are over. It relies on the world's list being only added to, or replaced.
 */
export class VolleyWatch {
  private known: readonly Volley[] = [];
  private seen = 0;
  private readonly watched: Volley[] = [];

  constructor(
    private readonly world: World,
    private readonly hero: Hero,
  ) {}

  /** Visits each that is in flight at the hero's tick, those that a visit fires included. */
  forEach(visit: (volley: Volley) => void): void {
    const { world, hero, watched } = this;
    if (this.known !== world.volleys) {
      this.known = world.volleys;
      this.seen = watched.length = 0;
    }
    let kept = 0;
    for (let index = 0; index < watched.length || this.catchUp(); index++) {
      const volley = watched[index];
      if (!volley || hero.tick > volley.endTick || (!volley.harm && isAllSpent(volley))) continue;
      watched[kept++] = volley;
      if (hero.tick >= volley.launchTick) visit(volley);
    }
    if (kept < watched.length) watched.length = kept;
  }

  /** Returns whether any were added. */
  private catchUp(): boolean {
    const { known, watched } = this;
    const before = watched.length;
    while (this.seen < known.length) {
      const volley = known[this.seen++];
      if (volley && (volley.harm ?? volley.source === this.hero.id)) watched.push(volley);
    }
    return watched.length > before;
  }
}
