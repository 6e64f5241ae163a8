import type { Point, Position } from "../../../shared/protocol/space.ts";
import { floorBelow, walkableSpan } from "../../../shared/space/floors.ts";
import { clamp, lengthOf } from "../../../shared/space/geometry.ts";
import type { Run } from "../state/run.ts";
import type { Enemy, Hero } from "../state/world.ts";
import { withinGround } from "./actions.ts";
import { travelTo } from "./free-movement.ts";

// For enemies that need no floor and are moved tick by tick, so that they can follow a hero up and down.

/** In px per tick, which is a little quicker than a lift. */
const CLIMB_SPEED = 7;

/** The place `dx` along the lane from a hero, or the nearest to it on the same stretch of floor. `z` is that floor's. */
export function placeBeside(run: Run, enemy: Enemy, hero: Hero, dx: number): Position {
  const { features } = run.world.terrain;
  const { x, y } = withinGround(run, enemy, hero.x + dx, hero.y);
  if (!features) return { x, y, z: hero.floorZ };
  const z = floorBelow(features, features.era, hero.x, hero.floorZ) ?? hero.floorZ;
  const { left, right } = walkableSpan(features, features.era, hero.x, z, enemy.radius);
  return { x: clamp(x, left, right), y, z };
}

/** Goes up to `most` px toward a point in a hop of this height, and lands before the next beat. Returns that tick. */
export function hopToward(run: Run, enemy: Enemy, to: Point, most: number, hop: number): number {
  const { tick } = run.world;
  const share = Math.min(1, most / Math.max(1, lengthOf(to.x - enemy.x, to.y - enemy.y)));
  const point = { x: enemy.x + (to.x - enemy.x) * share, y: enemy.y + (to.y - enemy.y) * share };
  return travelTo(run, enemy, point, run.tempo.tickAfter(tick, 1) - 1 - Math.max(tick, enemy.rootedTick), hop);
}

/** One tick of a climb or a descent to this floor. */
export function climbToward(enemy: Enemy, floorZ: number): void {
  const step = clamp(floorZ - enemy.floorZ, -CLIMB_SPEED, CLIMB_SPEED);
  enemy.floorZ += step;
  enemy.z += step;
}
