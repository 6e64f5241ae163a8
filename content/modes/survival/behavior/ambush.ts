import type { Run } from "../../../../server/sim/state/run.ts";
import { isMoving } from "../../../../server/sim/world/party.ts";
import type { Point, Rect } from "../../../../shared/protocol/space.ts";
import { distanceBetween, lengthOf, nearestTo } from "../../../../shared/space/geometry.ts";

// A hero who laps the arena along its edge trails the whole horde and meets none of it. So groups come in its way.

/** A hero this near to a wall is at the edge, in px. */
const EDGE = 90;
/** How many places along each wall are tried. */
const PLACES_PER_WALL = 8;

/** For each hero who is at the edge, by id, the beats for which it has stayed there. */
export type EdgeRuns = Readonly<Record<number, number>>;

/** Called on each beat. It gives undefined while nobody is at the edge. */
export function countEdgeRuns({ world }: Run, before: EdgeRuns | undefined): EdgeRuns | undefined {
  const { left, right, top, bottom } = world.terrain;
  const runners = world.heroes.filter(
    (hero) => Math.min(hero.x - left, right - hero.x, hero.y - top, bottom - hero.y) <= EDGE,
  );
  return runners.length > 0 ? Object.fromEntries(runners.map(({ id }) => [id, (before?.[id] ?? 0) + 1])) : undefined;
}

function placesAlongWalls(terrain: Rect, margin: number): Point[] {
  const [left, right] = [terrain.left + margin, terrain.right - margin];
  const [top, bottom] = [terrain.top + margin, terrain.bottom - margin];
  return Array.from({ length: PLACES_PER_WALL + 1 }, (_, index) => index / PLACES_PER_WALL).flatMap((share) => {
    const [x, y] = [Math.round(left + (right - left) * share), Math.round(top + (bottom - top) * share)];
    return [
      { x, y: top },
      { x, y: bottom },
      { x: left, y },
      { x: right, y },
    ];
  });
}

/** The place, `margin` from a wall, that lies ahead of a hero who has kept to the edge. Undefined if nobody has. */
export function ambushPlace({ world, rules }: Run, runs: EdgeRuns | undefined, margin: number): Point | undefined {
  const { edgeBeats, spawnDistance } = rules.survival;
  const runner = edgeBeats > 0 && world.heroes.find((hero) => (runs?.[hero.id] ?? 0) >= edgeBeats && isMoving(hero));
  if (!runner) return undefined;
  const ticks = spawnDistance / lengthOf(runner.velocityX, runner.velocityY);
  const ahead = { x: runner.x + runner.velocityX * ticks, y: runner.y + runner.velocityY * ticks };
  return nearestTo(ahead, placesAlongWalls(world.terrain, margin), (place) =>
    world.heroes.every((hero) => distanceBetween(hero, place) >= spawnDistance),
  );
}
