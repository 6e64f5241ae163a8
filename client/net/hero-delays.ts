import type { HeroView } from "../../shared/protocol/actors.ts";

/** How fast a delay shrinks, in ticks per tick. It is `HURRY` once the hero is shown over `NEEDLESS_TICKS` later than it could be. */
const CREEP = 0.02;
const HURRY = 0.25;
const NEEDLESS_TICKS = 8;

/** The interpolation delay of each remote hero: the least that keeps it moving smoothly on the input that has arrived. */
export class HeroDelays {
  private readonly behind = new Map<number, number>();
  private tick = 0;

  advance(tick: number, newest: readonly HeroView[]): void {
    const elapsed = Math.max(0, tick - this.tick);
    this.tick = tick;
    for (const hero of newest) {
      const least = Math.max(0, tick - hero.tick);
      const behind = this.behind.get(hero.id) ?? 0;
      const rate = hero.tick - (tick - behind) > NEEDLESS_TICKS ? HURRY : CREEP;
      this.behind.set(hero.id, Math.max(least, behind - elapsed * rate));
    }
  }

  /** The tick of this hero's own timeline to show when the world is at `tick`. */
  tickOf(heroId: number, tick: number): number {
    return tick - (this.behind.get(heroId) ?? 0);
  }
}
