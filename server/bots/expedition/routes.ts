import { NEVER, TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { moveBody } from "../../../shared/space/terrain.ts";
import type { Outlook } from "../outlook.ts";
import { HEADINGS, STAND } from "../plane/headings.ts";
import type { Footing } from "./footing.ts";

/** How far ahead a route is judged, and how long a short one walks before it stands. */
export const HORIZON_TICKS = 42;
const SIDESTEP_TICKS = 12;
/** The cost of a hit that comes at once. One at the horizon costs a third of it, as there is time to think again. */
export const HIT = 12;

/** Walking one way for a while, and then standing. Times are in ticks from its footing. */
export interface Route {
  readonly way: number;
  readonly heading: Point;
  readonly mostTicks: number;
  /** Where and when it ends, which is sooner at a wall. */
  x: number;
  y: number;
  ticks: number;
  cost: number;
  /** When a hero who takes it is first hit, or `NEVER`. */
  hitTicks: number;
}

export const costAt = (ticks: number): number => HIT * (1 - (2 / 3) * Math.min(1, ticks / HORIZON_TICKS));

export function markHit(route: Route, ticks: number): void {
  route.cost += costAt(ticks);
  route.hitTicks = Math.min(route.hitTicks, ticks);
}

/** The routes that a hero could take from one footing, and what each costs. */
export class Routes {
  readonly all: readonly Route[] = HEADINGS.flatMap((heading, way) =>
    (way === STAND ? [HORIZON_TICKS] : [SIDESTEP_TICKS, HORIZON_TICKS]).map((mostTicks) => {
      return { way, heading, mostTicks, x: 0, y: 0, ticks: 0, cost: 0, hitTicks: NEVER };
    }),
  );
  start: Footing = { x: 0, y: 0, tick: 0, via: { x: 0, y: 0, tick: 0 } };
  private readonly place = { x: 0, y: 0, z: 0 };

  begin({ hero, rules, view }: Outlook, start: Footing): void {
    const stride = hero.speed / TICKS_PER_SECOND;
    this.start = start;
    for (const route of this.all) {
      const { heading, mostTicks } = route;
      route.x = start.x;
      route.y = start.y;
      route.cost = 0;
      route.hitTicks = NEVER;
      moveBody(route, heading.x * stride * mostTicks, heading.y * stride * mostTicks, rules.hero.radius, view.terrain);
      const furthest = Math.max(Math.abs(route.x - start.x), Math.abs(route.y - start.y));
      route.ticks = furthest < 1 ? 1 : furthest / (stride * Math.max(Math.abs(heading.x), Math.abs(heading.y)));
    }
  }

  get best(): Route {
    return this.all.reduce((best, route) => (route.cost < best.cost ? route : best));
  }

  /** The result is valid until the next call. */
  placeOn(route: Route, ticks: number): Readonly<Routes["place"]> {
    const { start, place } = this;
    const share = clamp(ticks / route.ticks, 0, 1);
    place.x = start.x + (route.x - start.x) * share;
    place.y = start.y + (route.y - start.y) * share;
    return place;
  }
}
