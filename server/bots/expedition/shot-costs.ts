import { TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import type { VolleyView } from "../../../shared/protocol/view.ts";
import { isSpent } from "../../../shared/space/flight.ts";
import { clamp, lengthOf } from "../../../shared/space/geometry.ts";
import { mayReach } from "../../../shared/space/shot-contact.ts";
import { isCoverBetween } from "../../../shared/space/terrain.ts";
import type { BotPerception } from "../perception.ts";
import { costAt, HORIZON_TICKS, markHit, type Trajectory, type TrajectorySet } from "./trajectories.ts";

/** The margin that the bot tries to keep from a shot, in px, and the cost of the closest miss as a share of a hit's. */
const CLEARANCE = 16;
const NEAR_MISS = 0.3;

/**
 * Scratch space for the shot being tested: its offset from the trajectories' start, its velocity in px per tick, and
 * the ticks between which it is in the air.
 */
const shot = { x: 0, y: 0, stepX: 0, stepY: 0, from: 0, to: 0 };
/** Scratch space for the shot's closest approach to the hero: its distance, its time and their relative speed. */
const pass = { distance: 0, ticks: 0, speed: 0 };

/** Brings `pass` closer, if the shot comes closer between two times to a hero who is at (x, y) + ticks × step. */
function approach(x: number, y: number, stepX: number, stepY: number, from: number, to: number): void {
  if (from >= to) return;
  const dx = shot.x - x;
  const dy = shot.y - y;
  const vx = shot.stepX - stepX;
  const vy = shot.stepY - stepY;
  const squared = vx * vx + vy * vy || 1;
  const ticks = clamp(-(dx * vx + dy * vy) / squared, from, to);
  const distance = lengthOf(dx + vx * ticks, dy + vy * ticks);
  if (distance >= pass.distance) return;
  pass.distance = distance;
  pass.ticks = ticks;
  pass.speed = Math.sqrt(squared);
}

function passes({ start }: TrajectorySet, trajectory: Trajectory, within: number): boolean {
  const dx = trajectory.x - start.x;
  const dy = trajectory.y - start.y;
  pass.distance = within;
  approach(0, 0, dx / trajectory.ticks, dy / trajectory.ticks, shot.from, Math.min(shot.to, trajectory.ticks));
  approach(dx, dy, 0, 0, Math.max(shot.from, trajectory.ticks), shot.to);
  return pass.distance < within;
}

function avoidShot(trajectories: TrajectorySet, volley: VolleyView, { view, hero }: BotPerception): void {
  const touch = volley.radius + hero.stats.radius;
  const furthest = touch + CLEARANCE + (hero.speed * HORIZON_TICKS) / TICKS_PER_SECOND;
  pass.distance = furthest;
  approach(0, 0, 0, 0, shot.from, shot.to);
  if (pass.distance === furthest) return;
  const { start } = trajectories;
  // Most trajectories stay well to one side of the shot's line, which is quicker to test than the closest approach.
  const startSide = shot.y * shot.stepX - shot.x * shot.stepY;
  const safeSide = (touch + CLEARANCE + 1) * lengthOf(shot.stepX, shot.stepY);
  for (const trajectory of trajectories.all) {
    const endSide = startSide + (trajectory.x - start.x) * shot.stepY - (trajectory.y - start.y) * shot.stepX;
    if ((startSide > safeSide && endSide > safeSide) || (startSide < -safeSide && endSide < -safeSide)) continue;
    if (!passes(trajectories, trajectory, touch + CLEARANCE)) continue;
    const { distance, ticks, speed } = pass;
    const place = { x: start.x + shot.x + shot.stepX * ticks, y: start.y + shot.y + shot.stepY * ticks };
    const early = Math.sqrt(Math.max(0, touch * touch - distance * distance)) / speed;
    if (isCoverBetween(volley, place, view.terrain)) continue;
    if (distance < touch) markHit(trajectory, Math.max(0, ticks - early));
    else trajectory.cost += costAt(ticks) * NEAR_MISS * (1 - (distance - touch) / CLEARANCE);
  }
}

/** Adds the cost of every enemy shot. The bot misjudges where shots are by half of its aim error. */
export function avoidShots(trajectories: TrajectorySet, perception: BotPerception): void {
  const { view, hero, rolls } = perception;
  const { start } = trajectories;
  for (const volley of view.volleys) {
    if (volley.move === "shoot" || volley.shape === "ring") continue;
    const touch = volley.radius + hero.stats.radius + CLEARANCE;
    const reach = ((hero.speed + volley.speed / 2) * HORIZON_TICKS) / TICKS_PER_SECOND + touch;
    if (volley.launchTick < start.tick && !mayReach(volley, start.tick + HORIZON_TICKS / 2, start, reach)) continue;
    const stride = volley.speed / TICKS_PER_SECOND;
    let { dirX, dirY } = volley;
    for (let index = 0; index < volley.count; index++) {
      const age = start.tick - volley.launchTick - index * volley.gapTicks;
      shot.stepX = dirX * stride;
      shot.stepY = dirY * stride;
      shot.x = volley.x + rolls.aimErrorX / 2 - start.x + shot.stepX * age;
      shot.y = volley.y + rolls.aimErrorY / 2 - start.y + shot.stepY * age;
      shot.from = Math.max(0, -age);
      shot.to = Math.min(HORIZON_TICKS, volley.range / stride - age);
      if (!isSpent(volley.spent, index)) avoidShot(trajectories, volley, perception);
      const turnedX = dirX * volley.turnCos - dirY * volley.turnSin;
      dirY = dirX * volley.turnSin + dirY * volley.turnCos;
      dirX = turnedX;
    }
  }
}
