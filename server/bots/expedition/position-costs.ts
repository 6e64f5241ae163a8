import { hazardsOf, isNearArea, stateOfHazard } from "../../../shared/levels/hazards.ts";
import type { EnemyView } from "../../../shared/protocol/actors.ts";
import type { Point, Rect } from "../../../shared/protocol/space.ts";
import { isBreakable } from "../../../shared/space/breakables.ts";
import { distanceBetween, isDirection, isOnScreen, lengthOf, nearestTo } from "../../../shared/space/geometry.ts";
import { Paths } from "../../../shared/space/paths.ts";
import { blockedBy } from "../../../shared/space/relief.ts";
import { crossesCover, isCoverBetween } from "../../../shared/space/terrain.ts";
import { isAiming } from "../hints.ts";
import { allyToRevive, isTarget, nearestTarget, pickupInReach, type BotPerception } from "../perception.ts";
import { gunRange } from "../weapon-hints.ts";
import type { TrajectorySet } from "./trajectories.ts";

/** The bot shoots from between these distances, in px. */
const NEAR = 240;
const FAR = 420;
/** With a shorter gun, both distances shrink until the further one is this share of its range. */
const RANGE_SHARE = 0.7;
/** A wall adds a cost within this distance, in px. */
const WALL_RANGE = 140;
/**
 * The reward for heading straight for each thing, in the unit of `HIT_COST`. Hunting outweighs a hazard and a wall
 * together.
 */
const SEEK_WEIGHTS = { target: 1, shard: 1.6, hunt: 2.2, downed: 2.5 };
const HAZARD_COST = 1;
/** No trajectory ends further than this from its start, in px. */
const TRAJECTORY_REACH = 400;
const EXPOSURE_COST = 0.7;

export const isInView = ({ view, rules }: BotPerception, from: Point, enemy: EnemyView): boolean =>
  isOnScreen(enemy, from, rules) && !crossesCover(from.x, from.y, enemy.x, enemy.y, view.terrain.cover, 0);

/** Rewards trajectories that head for a point. A negative `weight` rewards heading away from it. */
function head({ all, start }: TrajectorySet, point: Point, weight: number): void {
  const dx = point.x - start.x;
  const dy = point.y - start.y;
  const distance = lengthOf(dx, dy);
  if (!isDirection(distance)) return;
  for (const trajectory of all) {
    const { x, y } = trajectory.heading;
    const isStuck = trajectory.x === start.x && trajectory.y === start.y;
    if (!isStuck) trajectory.cost -= (weight * (x * dx + y * dy)) / distance;
  }
}

function avoidWalls({ all }: TrajectorySet, { left, right, top, bottom }: Rect, weight: number): void {
  for (const trajectory of all) {
    const { x, y } = trajectory;
    const room = Math.min(x - left, right - x, y - top, bottom - y);
    if (room < WALL_RANGE) trajectory.cost += (1 - room / WALL_RANGE) * weight;
  }
}

function avoidHazard({ all }: TrajectorySet, { left, right, top, bottom }: Rect): void {
  for (const trajectory of all) {
    const { x, y } = trajectory;
    if (x >= left && x <= right && y >= top && y <= bottom) trajectory.cost += HAZARD_COST;
  }
}

function hideFrom({ all }: TrajectorySet, { x, y }: EnemyView, cover: readonly Rect[]): void {
  for (const trajectory of all)
    if (!crossesCover(x, y, trajectory.x, trajectory.y, cover, 0)) trajectory.cost += EXPOSURE_COST;
}

/** A breakable comes first, because the Past in which it can be broken may not last. */
function targetToHunt(perception: BotPerception, from: Point): EnemyView | undefined {
  const { enemies, terrain } = perception.view;
  const isWanted = (enemy: EnemyView): boolean => isBreakable(terrain, enemy.id) && isTarget(enemy, perception);
  return (terrain.features && nearestTo(from, enemies, isWanted)) ?? nearestTarget(perception, from);
}

/**
 * Adds the costs of position to each trajectory: a clear shot, shards, room to move, and cover. With no enemy to hunt,
 * the bot makes for the `waypoint`.
 */
export function addPositionCosts(trajectories: TrajectorySet, perception: BotPerception, waypoint?: Point): void {
  const start = { x: trajectories.start.x, y: trajectories.start.y };
  const { view, hero, rules, rolls, isStandIn } = perception;
  const { terrain } = view;
  const scale = Math.min(1, (gunRange(perception) * RANGE_SHARE) / FAR);
  const downed = isStandIn ? undefined : allyToRevive(perception);
  const shard = isStandIn ? undefined : pickupInReach(perception, start);
  const target = targetToHunt(perception, start);
  const range = target ? lengthOf(start.x - target.x, start.y - target.y) : Infinity;
  const shooters = rolls.choosesWell && (target || !waypoint) ? view.enemies.filter(isAiming) : [];
  const seek = (goal: Point, weight: number): void =>
    head(trajectories, Paths.over(blockedBy(terrain, "pits"), hero.stats.radius).way(start, goal), weight);
  if (downed) {
    if (distanceBetween(start, downed) > rules.coop.reviveRange / 2) seek(downed, SEEK_WEIGHTS.downed);
  } else if (shard) {
    seek(shard, SEEK_WEIGHTS.shard);
  } else if (target && !isStandIn && (range > FAR * scale || !isInView(perception, start, target))) {
    seek(target, shooters.length > 0 ? SEEK_WEIGHTS.target / 2 : SEEK_WEIGHTS.hunt);
  } else if (waypoint && !target) {
    seek(waypoint, SEEK_WEIGHTS.hunt);
  }
  if (target && range < NEAR * scale && !isCoverBetween(start, target, terrain))
    head(trajectories, target, -SEEK_WEIGHTS.target);
  avoidWalls(trajectories, terrain, shard ? 0.3 : 0.8);
  for (const hazard of view.room?.hazards ?? []) avoidHazard(trajectories, hazard);
  for (const hazard of hazardsOf(perception.level, rules))
    if (isNearArea(hazard, start, TRAJECTORY_REACH) && stateOfHazard(hazard, view) === "running")
      avoidHazard(trajectories, hazard);
  for (const shooter of shooters) hideFrom(trajectories, shooter, terrain.cover);
}
