import type { Point, Terrain } from "../protocol/space.ts";
import { STEP_HEIGHT } from "../space/floors.ts";
import { blockedBy, floorAt, isOverPit } from "../space/relief.ts";
import { clearOfCover, moveBody } from "../space/terrain.ts";
import type { HeroState } from "./context.ts";
import { changeHeight, riseNow, SLACK } from "./footing.ts";
import { isDashing, isStunned } from "./status.ts";

// A hero's height on a plane that has ledges and pits.

/** What stops the hero: a ledge that it is below, and the edge of a pit unless it jumps, dashes or is thrown. */
function groundFor(hero: HeroState, isWalking: boolean, terrain: Terrain): Terrain {
  const isLow = terrain.relief?.ledges.some(({ z }) => hero.z < z - STEP_HEIGHT);
  if (isWalking) return blockedBy(terrain, isLow ? "both" : "pits");
  return isLow ? blockedBy(terrain, "ledges") : terrain;
}

/** Undoes as much of a move as the relief stops. A hero who has come down on a pit's very edge steps back from it. */
function stopAtEdges(hero: HeroState, from: Point, isWalking: boolean, terrain: Terrain): void {
  const { radius } = hero.stats;
  const [dx, dy] = [hero.x - from.x, hero.y - from.y];
  const ground = groundFor(hero, isWalking, terrain);
  const start = isWalking ? clearOfCover(from, radius, blockedBy(terrain, "pits")) : from;
  hero.x = start.x;
  hero.y = start.y;
  if (hero.z >= -STEP_HEIGHT) moveBody(hero, dx, dy, radius, ground);
}

/** Call this on each tick, after the hero has moved from `from` as it would on level ground. */
export function stepRelief(hero: HeroState, from: Point, terrain: Terrain): void {
  const { relief } = terrain;
  const rise = riseNow(hero);
  stopAtEdges(hero, from, rise === 0 && !isDashing(hero) && !isStunned(hero) && !isOverPit(relief, from), terrain);
  const floorZ = floorAt(relief, hero, hero.stats.radius);
  const isOnFloor = rise === 0 ? hero.z <= floorZ + STEP_HEIGHT : hero.z + rise <= floorZ + SLACK;
  changeHeight(hero, rise, isOnFloor && (floorZ > 0 || !isOverPit(relief, hero)) ? floorZ : -Infinity);
}
