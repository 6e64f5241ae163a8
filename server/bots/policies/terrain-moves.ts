import type { GoalId } from "../../../shared/protocol/names.ts";
import { isLift, STEP_HEIGHT } from "../../../shared/space/floors.ts";
import { clamp, nearestTo } from "../../../shared/space/geometry.ts";
import type { Destination } from "../predicted-path.ts";
import type { Steering } from "./moves.ts";

/** Stands on a ledge above the enemy's floor, as near to the enemy as it can, if one is within the gun's range of it. */
export const perch: Steering = ({ view, hero }, { enemy }) => {
  const { features } = view.terrain;
  if (!features || !enemy) return undefined;
  const { radius, gun } = hero.stats;
  const places = features.platforms
    .filter((floor) => !isLift(floor) && !floor.era && floor.z > enemy.floorZ + STEP_HEIGHT)
    .map(({ left, right, z }) => ({ x: clamp(enemy.x, left + radius, right - radius), y: hero.y, floorZ: z }));
  const place = nearestTo(hero, places, ({ x }) => Math.abs(x - enemy.x) <= gun.range);
  return place && { ...place, near: 0, far: 0 };
};

/** Walks into the nearest pit again and again. */
export const fall: Steering = ({ view, hero }) => {
  const middles = view.terrain.features?.pits.map(({ left, right }) => ({ x: (left + right) / 2, y: hero.y })) ?? [];
  const middle = nearestTo(hero, middles, () => true);
  return middle && { ...middle, near: 0, far: 0, ignoresEdges: true };
};

/** Goes back to where each stage's fight began, which after a checkpoint is where the party was healed. */
export function camp(): Steering {
  let goal: GoalId | undefined;
  let place: Destination | undefined;
  return ({ view, hero }) => {
    if (view.goal.id !== goal) place = { x: hero.x, y: hero.y, near: 0, far: 0, floorZ: hero.floorZ };
    goal = view.goal.id;
    return place;
  };
}
