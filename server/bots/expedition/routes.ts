import { connectDelay } from "../../../shared/beat/grading.ts";
import { NEVER, TICKS_PER_SECOND } from "../../../shared/beat/time.ts";
import type { Point, SeekerView, VolleyView } from "../../../shared/protocol/view.ts";
import { blowCovers } from "../../../shared/space/blow.ts";
import { isSpent } from "../../../shared/space/flight.ts";
import { clamp, distanceBetween, lengthOf } from "../../../shared/space/geometry.ts";
import { stepSeeker } from "../../../shared/space/seeker.ts";
import { mayReach } from "../../../shared/space/shot-contact.ts";
import { isCoverBetween, moveBody } from "../../../shared/space/terrain.ts";
import { GLANCE_TICKS, type Outlook } from "../outlook.ts";
import { HEADINGS, STAND } from "../plane/steering.ts";

/** How far ahead a route is judged, and how long a short one walks before it stands. */
export const HORIZON_TICKS = 42;
const SIDESTEP_TICKS = 12;
/** The cost of a hit that comes at once. One at the horizon costs a third of it, as there is time to think again. */
export const HIT = 12;
/** How far clear of a shot or a blow it tries to pass, in px. */
const CLEARANCE = 8;

/** Walking one way for a while, and then standing. Times are in ticks from when the hands catch up. */
export interface Route {
  readonly way: number;
  readonly ticks: number;
  /** Where it ends. */
  x: number;
  y: number;
  cost: number;
  /** When a shot first hits a hero who takes it, or `NEVER`. */
  hitTicks: number;
}

/** Weighs the routes that a hero could take through what is in the air. */
export class Routes {
  readonly all: readonly Route[] = HEADINGS.flatMap((_, way) =>
    (way === STAND ? [HORIZON_TICKS] : [SIDESTEP_TICKS, HORIZON_TICKS]).map((ticks) => {
      return { way, ticks, x: 0, y: 0, cost: 0, hitTicks: NEVER };
    }),
  );
  private start: Point = { x: 0, y: 0 };
  private readonly place = { x: 0, y: 0, z: 0 };

  begin({ hero, rules, view }: Outlook, start: Point): void {
    this.start = start;
    for (const route of this.all) {
      const { x, y } = HEADINGS[route.way] ?? start;
      const distance = (hero.speed * route.ticks) / TICKS_PER_SECOND;
      route.x = start.x;
      route.y = start.y;
      route.cost = 0;
      route.hitTicks = NEVER;
      moveBody(route, x * distance, y * distance, rules.hero.radius, view.terrain);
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

  /** A blow that falls past the horizon is judged at the route's end, so that it is walked out of in good time. */
  avoidBlows({ view, rules, actTick }: Outlook): void {
    for (const blow of view.blows) {
      const ticks = blow.landTick + connectDelay(rules) - actTick;
      if (ticks <= 0 || blow.cancelTick !== NEVER) continue;
      const padded = { ...blow, halfWidth: blow.halfWidth + CLEARANCE, reach: blow.reach + CLEARANCE };
      for (const route of this.all) if (blowCovers(padded, this.placeOn(route, ticks))) route.cost += costAt(ticks);
    }
  }

  avoidShots(outlook: Outlook): void {
    const { view, hero, actTick } = outlook;
    for (const volley of view.volleys) {
      if (volley.move === "shoot" || volley.move === "ring") continue;
      const reach = ((hero.speed + volley.speed / 2) * HORIZON_TICKS) / TICKS_PER_SECOND + 2 * volley.radius;
      if (mayReach(volley, actTick + HORIZON_TICKS / 2, this.start, reach)) this.avoidVolley(volley, outlook);
    }
    for (const seeker of view.seekers) if (seeker.target === hero.id) this.avoidSeeker(seeker, outlook);
  }

  /** It misjudges where shots are as it misjudges where enemies are. */
  private avoidVolley(volley: VolleyView, { view, hero, rules, actTick, focus }: Outlook): void {
    const { start } = this;
    const stride = volley.speed / TICKS_PER_SECOND;
    const touch = volley.radius + rules.hero.radius + CLEARANCE;
    const [originX, originY] = [volley.x + focus.slipX / 2 - start.x, volley.y + focus.slipY / 2 - start.y];
    const furthest = touch + (hero.speed * HORIZON_TICKS) / TICKS_PER_SECOND;
    let { dirX, dirY } = volley;
    for (let index = 0; index < volley.count; index++) {
      const flown = (actTick - volley.launchTick - index * volley.gapTicks) * stride;
      const [from, to] = [Math.max(0, -flown / stride), Math.min(HORIZON_TICKS, (volley.range - flown) / stride)];
      const shot = { x: originX + dirX * flown, y: originY + dirY * flown, stepX: dirX * stride, stepY: dirY * stride };
      const isNear = from < to && passBy(shot, from, to) < furthest;
      for (const route of isNear && !isSpent(volley.spent, index) ? this.all : []) {
        const ticks = this.meeting(route, shot, from, to, touch);
        if (ticks === NEVER || isCoverBetween(volley, this.placeOn(route, ticks), view.terrain)) continue;
        this.hit(route, ticks);
      }
      [dirX, dirY] = [dirX * volley.turnCos - dirY * volley.turnSin, dirX * volley.turnSin + dirY * volley.turnCos];
    }
  }

  /** When a shot passes within `touch` of a hero on this route, or `NEVER`. */
  private meeting(route: Route, shot: Motion, from: number, to: number, touch: number): number {
    const [dx, dy] = [route.x - this.start.x, route.y - this.start.y];
    const walking = { ...shot, stepX: shot.stepX - dx / route.ticks, stepY: shot.stepY - dy / route.ticks };
    const walkEnd = Math.min(to, route.ticks);
    if (from < walkEnd && passBy(walking, from, walkEnd) < touch) return nearestTicks(walking, from, walkEnd);
    const standing = { ...shot, x: shot.x - dx, y: shot.y - dy };
    const standFrom = Math.max(from, route.ticks);
    return standFrom < to && passBy(standing, standFrom, to) < touch ? nearestTicks(standing, standFrom, to) : NEVER;
  }

  private avoidSeeker(seeker: SeekerView, { hero, rules, tick, actTick }: Outlook): void {
    const first = { x: seeker.x, y: seeker.y, dirX: seeker.dirX, dirY: seeker.dirY };
    const touch = rules.attacks.seeker.radius + rules.hero.radius + 2 * CLEARANCE;
    const ahead = Math.max(0, actTick - Math.max(tick, seeker.launchTick)) / 2;
    stepSeeker(first, hero, rules, ahead);
    stepSeeker(first, this.start, rules, ahead);
    const life = Math.min(HORIZON_TICKS, seeker.endTick - actTick);
    for (const route of this.all) {
      const flight = { ...first };
      let ticks = 0;
      for (; ticks < life && distanceBetween(flight, this.placeOn(route, ticks)) > touch; ticks += GLANCE_TICKS) {
        stepSeeker(flight, this.placeOn(route, ticks + GLANCE_TICKS), rules, GLANCE_TICKS);
      }
      if (ticks < life) this.hit(route, ticks);
      else if (life > 0) route.cost += (HIT * touch) / (2 * distanceBetween(flight, route) + touch);
    }
  }

  private hit(route: Route, ticks: number): void {
    route.cost += costAt(ticks);
    route.hitTicks = Math.min(route.hitTicks, ticks);
  }
}

/** A place at tick 0, relative to the hero, and px per tick. */
interface Motion extends Point {
  readonly stepX: number;
  readonly stepY: number;
}

const costAt = (ticks: number): number => HIT * (1 - (2 / 3) * Math.min(1, ticks / HORIZON_TICKS));

const nearestTicks = ({ x, y, stepX, stepY }: Motion, from: number, to: number): number =>
  clamp(-(x * stepX + y * stepY) / (stepX * stepX + stepY * stepY || 1), from, to);

function passBy(motion: Motion, from: number, to: number): number {
  const ticks = nearestTicks(motion, from, to);
  return lengthOf(motion.x + motion.stepX * ticks, motion.y + motion.stepY * ticks);
}
