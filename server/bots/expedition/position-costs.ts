import { isDown, isStanding } from "../../../shared/hero/status.ts";
import type { EnemyView, Point } from "../../../shared/protocol/view.ts";
import { distanceBetween, isDirection, isOnScreen, nearestTo } from "../../../shared/space/geometry.ts";
import { Paths } from "../../../shared/space/paths.ts";
import { isCoverBetween, isInside } from "../../../shared/space/terrain.ts";
import { isAiming } from "../hints.ts";
import { nearestTarget, type BotPerception } from "../perception.ts";
import type { TrajectorySet } from "./trajectories.ts";
import { shardInReach } from "./navigator.ts";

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
const EXPOSURE_COST = 0.7;

export const isInView = ({ view, rules }: BotPerception, from: Point, enemy: EnemyView): boolean =>
  isOnScreen(enemy, from, rules) && !isCoverBetween(from, enemy, view.terrain);

/** Rewards trajectories that head for a point. A negative `weight` rewards heading away from it. */
function head({ all, start }: TrajectorySet, point: Point, weight: number): void {
  const distance = distanceBetween(start, point);
  if (!isDirection(distance)) return;
  for (const trajectory of all) {
    const { x, y } = trajectory.heading;
    const isStuck = trajectory.x === start.x && trajectory.y === start.y;
    if (!isStuck) trajectory.cost -= (weight * (x * (point.x - start.x) + y * (point.y - start.y))) / distance;
  }
}

/** Adds the costs of position to each trajectory: a clear shot, shards, room to move, and cover. */
export function addPositionCosts(trajectories: TrajectorySet, perception: BotPerception): void {
  const { start } = trajectories;
  const { view, hero, rules, rolls, isStandIn } = perception;
  const { left, right, top, bottom } = view.terrain;
  const scale = Math.min(1, (hero.stats.gun.range * RANGE_SHARE) / FAR);
  const hazards = view.room?.hazards ?? [];
  const paths = Paths.over(view.terrain, hero.stats.radius);
  const downed = isStandIn ? undefined : nearestTo(hero, view.heroes, isDown);
  const shard = isStandIn ? undefined : shardInReach(perception, start);
  const target = nearestTarget(perception, start);
  const shooters = rolls.choosesWell ? view.enemies.filter(isAiming) : [];
  if (downed && nearestTo(downed, view.heroes, isStanding) === hero) {
    if (distanceBetween(start, downed) > rules.coop.reviveRange / 2)
      head(trajectories, paths.way(start, downed), SEEK_WEIGHTS.downed);
  } else if (shard) {
    head(trajectories, paths.way(start, shard), SEEK_WEIGHTS.shard);
  } else if (
    target &&
    !isStandIn &&
    (distanceBetween(start, target) > FAR * scale || !isInView(perception, start, target))
  ) {
    head(trajectories, paths.way(start, target), shooters.length > 0 ? SEEK_WEIGHTS.target / 2 : SEEK_WEIGHTS.hunt);
  }
  if (target && distanceBetween(start, target) < NEAR * scale && !isCoverBetween(start, target, view.terrain)) {
    head(trajectories, target, -SEEK_WEIGHTS.target);
  }
  for (const trajectory of trajectories.all) {
    const room = Math.min(trajectory.x - left, right - trajectory.x, trajectory.y - top, bottom - trajectory.y);
    trajectory.cost += Math.max(0, 1 - room / WALL_RANGE) * (shard ? 0.3 : 0.8);
    for (const hazard of hazards) if (isInside(trajectory, hazard)) trajectory.cost += HAZARD_COST;
    for (const shooter of shooters)
      if (!isCoverBetween(shooter, trajectory, view.terrain)) trajectory.cost += EXPOSURE_COST;
  }
}
