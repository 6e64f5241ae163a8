import { TICKS_PER_SECOND } from "../time/ticks.ts";
import type { HeroView } from "../protocol/actors.ts";
import type { Flight, VolleyView } from "../protocol/attacks.ts";
import type { Point, Terrain } from "../protocol/space.ts";
import { placeShot, shotTouches, type Shot } from "./flight.ts";
import { isDirection, lengthOf } from "./geometry.ts";
import { isCoverBetween } from "./terrain.ts";

/** How far its first shot has flown. For a ring, that is its radius. */
export const flownAt = (flight: Flight, tick: number): number =>
  Math.min(flight.range, ((tick - flight.launchTick) * flight.speed) / TICKS_PER_SECOND);

/** Whether any shot can be within `reach` of a point. All fly out from one place, so one distance rules out a volley. */
export function mayReach(flight: Flight, tick: number, point: Point, reach: number): boolean {
  const distance = lengthOf(flight.x - point.x, flight.y - point.y);
  return (
    distance <= flownAt(flight, tick) + reach &&
    distance >= flownAt(flight, tick - (flight.count - 1) * flight.gapTicks) - reach
  );
}

/**
 * Whether an enemy's shot touches a hero, at the hero's own tick. It writes where the shot is into `shot`.
 * For a ring, that is the point of it which is nearest to the hero.
 */
export function touchesHero(volley: VolleyView, index: number, hero: HeroView, terrain: Terrain, shot: Shot): boolean {
  if (!placeShot(volley, index, hero.tick, shot)) return false;
  if (volley.shape !== "ring") {
    return shotTouches(volley, shot, hero, hero.stats, 0) && !isCoverBetween(volley, shot, terrain);
  }
  const distance = lengthOf(volley.x - hero.x, volley.y - hero.y);
  if (isDirection(distance)) {
    const radius = flownAt(volley, hero.tick);
    shot.dirX = (hero.x - volley.x) / distance;
    shot.dirY = (hero.y - volley.y) / distance;
    shot.x = volley.x + shot.dirX * radius;
    shot.y = volley.y + shot.dirY * radius;
  }
  return shotTouches(volley, shot, hero, hero.stats, 0);
}

/** A ring and a boss's shots fly on through heroes, and hit each of them once. */
export const endsOnHit = ({ shape, strength }: VolleyView): boolean => shape !== "ring" && strength !== "boss";
