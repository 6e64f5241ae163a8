import { TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import type { VolleyView } from "../../../shared/protocol/attacks.ts";
import { settleFields } from "../../../shared/settle-fields.ts";
import { isSpent } from "../../../shared/space/flight.ts";
import { clamp, lengthOf } from "../../../shared/space/geometry.ts";
import { mayReach } from "../../../shared/space/shot-contact.ts";
import { crossesCover } from "../../../shared/space/terrain.ts";
import type { BotPerception } from "../perception.ts";
import { costAt, HORIZON_TICKS, markHit, newLeg, type Leg, type TrajectorySet } from "./trajectories.ts";

/** The margin that the bot tries to keep from a shot, in px, and the cost of the closest miss as a share of a hit's. */
const CLEARANCE = 16;
const NEAR_MISS = 0.3;

/**
 * Scratch space for the shot being tested: its offset from the trajectories' start, its velocity in px per tick, and
 * the ticks between which it is in the air.
 */
const shot = newLeg();
/** Scratch space for the shot's closest approach to the hero: its distance, its time and their relative speed. */
const pass = settleFields("pass", { distance: 0, ticks: 0, speed: 0 });
const AT_START = newLeg();

/** Brings `pass` closer, if the shot comes closer while the hero is on this leg. */
function approach(leg: Leg): void {
  const from = shot.from > leg.from ? shot.from : leg.from;
  const to = shot.to < leg.to ? shot.to : leg.to;
  if (from >= to) return;
  const dx = shot.x - leg.x;
  const dy = shot.y - leg.y;
  const vx = shot.stepX - leg.stepX;
  const vy = shot.stepY - leg.stepY;
  const squared = vx * vx + vy * vy || 1;
  const ticks = clamp(-(dx * vx + dy * vy) / squared, from, to);
  const distance = lengthOf(dx + vx * ticks, dy + vy * ticks);
  if (distance >= pass.distance) return;
  pass.distance = distance;
  pass.ticks = ticks;
  pass.speed = Math.sqrt(squared);
}

function avoidShot(trajectories: TrajectorySet, volley: VolleyView, { view, hero }: BotPerception): void {
  const touch = volley.radius + hero.stats.radius;
  const furthest = touch + CLEARANCE + (hero.speed * HORIZON_TICKS) / TICKS_PER_SECOND;
  pass.distance = furthest;
  approach(AT_START);
  if (pass.distance === furthest) return;
  const { start } = trajectories;
  // Most trajectories stay well to one side of the shot's line, which is quicker to test than the closest approach.
  const startSide = shot.y * shot.stepX - shot.x * shot.stepY;
  const safeSide = (touch + CLEARANCE + 1) * lengthOf(shot.stepX, shot.stepY);
  for (const trajectory of trajectories.all) {
    const endSide = startSide + trajectory.stand.x * shot.stepY - trajectory.stand.y * shot.stepX;
    if ((startSide > safeSide && endSide > safeSide) || (startSide < -safeSide && endSide < -safeSide)) continue;
    pass.distance = touch + CLEARANCE;
    approach(trajectory.walk);
    approach(trajectory.stand);
    const { distance, ticks, speed } = pass;
    if (distance === touch + CLEARANCE) continue;
    const x = start.x + shot.x + shot.stepX * ticks;
    const y = start.y + shot.y + shot.stepY * ticks;
    if (crossesCover(volley.x, volley.y, x, y, view.terrain.cover, 0)) continue;
    const early = Math.sqrt(Math.max(0, touch * touch - distance * distance)) / speed;
    if (distance < touch) markHit(trajectory, Math.max(0, ticks - early));
    else trajectory.cost += costAt(ticks) * NEAR_MISS * (1 - (distance - touch) / CLEARANCE);
  }
}

/** The same shot where it comes to rest, so many ticks after the trajectories' start. */
function avoidSettled(trajectories: TrajectorySet, volley: VolleyView, ticks: number, perception: BotPerception): void {
  shot.x += shot.stepX * ticks;
  shot.y += shot.stepY * ticks;
  shot.stepX = shot.stepY = 0;
  shot.from = Math.max(0, ticks);
  shot.to = Math.min(HORIZON_TICKS, ticks + volley.lingerTicks);
  avoidShot(trajectories, volley, perception);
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
      if (!isSpent(volley.spent, index)) {
        avoidShot(trajectories, volley, perception);
        if (volley.lingerTicks > 0) avoidSettled(trajectories, volley, volley.range / stride - age, perception);
      }
      const turnedX = dirX * volley.turnCos - dirY * volley.turnSin;
      dirY = dirX * volley.turnSin + dirY * volley.turnCos;
      dirX = turnedX;
    }
  }
}
