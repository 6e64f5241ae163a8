import type { Point } from "../../../shared/protocol/space.ts";
import { arcHeight } from "../../../shared/space/geometry.ts";
import { moveBody } from "../../../shared/space/terrain.ts";
import { TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";
import type { Enemy } from "../state/world.ts";
import { distanceTo, face, groundOf, isMidAttack, RANGE_SLACK, withinGround } from "./actions.ts";

// For enemies that are moved tick by tick, which lets them follow a hero closely and leap.

function step(run: Run, enemy: Enemy, dx: number, dy: number): void {
  moveBody(enemy, dx, dy, enemy.radius, groundOf(run, enemy));
}

/** One tick of any travel. Returns whether the enemy is free to walk instead: it is neither travelling nor mid-attack. */
export function continueTravel(run: Run, enemy: Enemy): boolean {
  const { tick } = run.world;
  const { travel } = enemy;
  if (isMidAttack(run, enemy)) return false;
  if (travel && tick > travel.startTick) {
    step(run, enemy, travel.stepX, travel.stepY);
    enemy.z = enemy.floorZ + arcHeight((tick - travel.startTick) / (travel.endTick - travel.startTick), travel.hop);
    if (tick >= travel.endTick) enemy.travel = undefined;
  }
  return !travel;
}

/** Walks one tick toward a point, facing it. Returns true once the enemy is within `stopDistance`. */
export function approach(run: Run, enemy: Enemy, point: Point, speed: number, stopDistance: number): boolean {
  const gap = distanceTo(enemy, point) - stopDistance;
  face(enemy, point);
  if (gap <= RANGE_SLACK) return true;
  const stride = Math.min(gap, speed / TICKS_PER_SECOND);
  step(run, enemy, enemy.faceX * stride, enemy.faceY * stride);
  return stride === gap;
}

/** Sets off in a straight line once any attack has connected, in a hop of this height. Returns the tick of arrival. */
export function travelTo({ world }: Run, enemy: Enemy, point: Point, ticks: number, hop: number): number {
  const startTick = Math.max(world.tick, enemy.rootedTick);
  const steps = Math.max(1, Math.round(ticks));
  const endTick = startTick + steps;
  enemy.travel = { stepX: (point.x - enemy.x) / steps, stepY: (point.y - enemy.y) / steps, startTick, endTick, hop };
  return endTick;
}

export interface Retreat {
  readonly point: Point;
  readonly isPastHero: boolean;
}

/**
 * Where to go to be `distance` further from a hero. With the enemy's back to a wall, that is `distance` past the hero
 * instead. It turns the enemy to face the hero.
 */
export function retreatPoint(run: Run, enemy: Enemy, hero: Point, distance: number): Retreat {
  face(enemy, hero);
  const [dx, dy] = [enemy.faceX * distance, enemy.faceY * distance];
  const away = withinGround(run, enemy, enemy.x - dx, enemy.y - dy);
  if (distanceTo(enemy, away) >= distance / 2) return { point: away, isPastHero: false };
  return { point: withinGround(run, enemy, hero.x + dx, hero.y + dy), isPastHero: true };
}
