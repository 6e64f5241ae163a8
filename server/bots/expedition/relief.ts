import type { Point, Relief } from "../../../shared/protocol/space.ts";
import { distanceBetween, isDirection } from "../../../shared/space/geometry.ts";
import { floorAt } from "../../../shared/space/relief.ts";
import { crossesCover } from "../../../shared/space/terrain.ts";
import { HIT_COST, type TrajectorySet } from "./trajectories.ts";

/** A bot jumps for a ledge that is this near ahead of it, in px. */
const TAKE_OFF = 50;
/** About as far as a jump carries a hero, in px. */
const JUMP_LENGTH = 180;

/** Whether a walk from one place toward another is about to meet the side of a ledge. */
export function meetsLedge(relief: Relief, from: Point, to: Point, radius: number): boolean {
  // A bot reckons where it will be as if ledges were level ground, so it may think itself on one already.
  if (floorAt(relief, from, radius) > 0) return true;
  const distance = distanceBetween(from, to);
  if (!isDirection(distance)) return false;
  const share = Math.min(1, TAKE_OFF / distance);
  const ahead = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  return floorAt(relief, ahead, radius) > 0;
}

/** A pit's edge does not hold a hero who is in the air, so for one who is or will be, heading for it is a hit. */
export function avoidPits({ all, start }: TrajectorySet, { pits }: Relief): void {
  for (const trajectory of all) {
    const { x, y } = trajectory.heading;
    if (crossesCover(start.x, start.y, start.x + x * JUMP_LENGTH, start.y + y * JUMP_LENGTH, pits, 0))
      trajectory.cost += HIT_COST;
  }
}
