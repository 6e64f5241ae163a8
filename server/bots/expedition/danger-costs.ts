import { connectDelay } from "../../../shared/time/grading.ts";
import { NEVER } from "../../../shared/time/ticks.ts";
import type { MeleeHitboxView, SeekerView, VolleyView } from "../../../shared/protocol/attacks.ts";
import { hitboxCovers, type HitboxArea } from "../../../shared/space/hitbox.ts";
import { distanceBetween, lengthOf } from "../../../shared/space/geometry.ts";
import { stepSeeker, type SeekerFlight } from "../../../shared/space/seeker.ts";
import { flownAt } from "../../../shared/space/shot-contact.ts";
import { clearanceAt } from "../../../shared/space/terrain.ts";
import { needsDash } from "../hints.ts";
import { THINK_TICKS, type BotPerception } from "../perception.ts";
import type { Waypoint } from "./trajectory-start.ts";
import { costAt, HIT_COST, HORIZON_TICKS, markHit, type TrajectorySet } from "./trajectories.ts";
import { avoidShots } from "./shot-costs.ts";

/** The margin that the bot tries to keep from a hitbox or a homing shot, in px. */
const CLEARANCE = 16;
/** The bot stops running from a ring that is this near, in px, because a jump cannot clear a ring that keeps pace. */
const RING_NEAR = 260;

export function padded({ shape, x, y, z, dirX, dirY, reach, halfWidth, height }: HitboxArea): HitboxArea {
  return { shape, x, y, z, dirX, dirY, reach: reach + CLEARANCE, halfWidth: halfWidth + CLEARANCE, height };
}

/** A hitbox that lands past the horizon is tested at the trajectory's end, so that the bot leaves it in good time. */
function avoidHitbox(
  trajectories: TrajectorySet,
  hitbox: MeleeHitboxView,
  { rules, restrictions }: BotPerception,
): void {
  const ticks = hitbox.landTick + connectDelay(rules) - trajectories.start.tick;
  const isDashed = needsDash(hitbox) && !restrictions.includes("no-dash");
  if (ticks < 0 || hitbox.cancelTick !== NEVER || isDashed) return;
  const wide = padded(hitbox);
  for (const trajectory of trajectories.all) {
    const place = trajectories.placeOn(trajectory, ticks);
    if (hitboxCovers(wide, place)) trajectory.cost += costAt(ticks) * (hitboxCovers(hitbox, place) ? 1 : 0.3);
  }
}

/** Advances a homing shot while its target walks straight from one waypoint to the next. */
function pursue(flight: SeekerFlight, launchTick: number, from: Waypoint, to: Waypoint): void {
  for (let tick = Math.max(from.tick, launchTick); tick < to.tick; tick += THINK_TICKS) {
    const ticks = Math.min(THINK_TICKS, to.tick - tick);
    const share = (tick + ticks / 2 - from.tick) / (to.tick - from.tick);
    stepSeeker(flight, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }, ticks);
  }
}

function flightOfSeeker({ x, y, dirX, dirY, speed, turnRate }: SeekerFlight): SeekerFlight {
  return { x, y, dirX, dirY, speed, turnRate };
}

/** Favours trajectories that outrun a homing shot, and most of all those that lead it into cover. */
function avoidSeeker(trajectories: TrajectorySet, seeker: SeekerView, perception: BotPerception): void {
  const { view, hero, tick } = perception;
  const { start } = trajectories;
  const first = flightOfSeeker(seeker);
  const touch = seeker.radius + hero.stats.radius + CLEARANCE;
  pursue(first, seeker.launchTick, { x: hero.x, y: hero.y, tick }, start.via);
  pursue(first, seeker.launchTick, start.via, start);
  const life = Math.min(HORIZON_TICKS, seeker.endTick - start.tick);
  if (life <= 0) return;
  for (const trajectory of trajectories.all) {
    const flight = flightOfSeeker(first);
    for (let ticks = 0; clearanceAt(flight, view.terrain) > 0; ticks += THINK_TICKS) {
      const place = trajectories.placeOn(trajectory, ticks);
      const distance = lengthOf(flight.x - place.x, flight.y - place.y);
      if (distance <= touch) markHit(trajectory, ticks);
      else if (ticks >= life) trajectory.cost += (HIT_COST * touch) / (2 * distance + touch);
      if (distance <= touch || ticks >= life) break;
      stepSeeker(flight, trajectories.placeOn(trajectory, ticks + THINK_TICKS / 2), THINK_TICKS);
    }
  }
}

function faceRing({ all, start }: TrajectorySet, ring: VolleyView): void {
  const distance = distanceBetween(ring, start);
  const gap = distance - flownAt(ring, start.tick);
  if (gap > RING_NEAR || gap < -RING_NEAR / 4) return;
  for (const trajectory of all) {
    const outward =
      (trajectory.heading.x * (start.x - ring.x) + trajectory.heading.y * (start.y - ring.y)) / (distance || 1);
    trajectory.cost += (Math.max(0, outward) * HIT_COST) / 2;
  }
}

/** Adds the cost of being hit to each trajectory. Attacks that are to be dashed through or jumped are left out. */
export function addDangerCosts(trajectories: TrajectorySet, perception: BotPerception): void {
  const { view, hero } = perception;
  avoidShots(trajectories, perception);
  for (const hitbox of view.hitboxes) avoidHitbox(trajectories, hitbox, perception);
  for (const seeker of view.seekers) if (seeker.target === hero.id) avoidSeeker(trajectories, seeker, perception);
  for (const volley of view.volleys) if (volley.shape === "ring") faceRing(trajectories, volley);
}
