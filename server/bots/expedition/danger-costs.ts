import { connectDelay } from "../../../shared/time/grading.ts";
import { NEVER } from "../../../shared/time/ticks.ts";
import type { MeleeHitboxView, SeekerView, VolleyView } from "../../../shared/protocol/view.ts";
import { hitboxCovers } from "../../../shared/space/hitbox.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { stepSeeker, type SeekerFlight } from "../../../shared/space/seeker.ts";
import { flownAt } from "../../../shared/space/shot-contact.ts";
import { clearanceAt } from "../../../shared/space/terrain.ts";
import { THINK_TICKS, type BotPerception } from "../perception.ts";
import type { Waypoint } from "./trajectory-start.ts";
import { costAt, HIT_COST, HORIZON_TICKS, markHit, type TrajectorySet } from "./trajectories.ts";
import { avoidShots } from "./shot-costs.ts";

/** How far clear of a blow or a Seeker it tries to keep, in px. */
const CLEARANCE = 16;
/** It stops running from a Ring that is this near, in px, since a jump is too short to clear one that keeps pace. */
const RING_NEAR = 260;

export const padded = (hitbox: MeleeHitboxView): MeleeHitboxView => ({
  ...hitbox,
  halfWidth: hitbox.halfWidth + CLEARANCE,
  reach: hitbox.reach + CLEARANCE,
});

/** A blow that falls past the horizon is judged at the route's end, so that it is walked out of in good time. */
function avoidHitbox(
  trajectories: TrajectorySet,
  hitbox: MeleeHitboxView,
  { rules, restriction }: BotPerception,
): void {
  const ticks = hitbox.landTick + connectDelay(rules) - trajectories.start.tick;
  const isDashed = hitbox.move === "lunge" && restriction !== "no-dash";
  if (ticks < 0 || hitbox.cancelTick !== NEVER || isDashed) return;
  const wide = padded(hitbox);
  for (const trajectory of trajectories.all) {
    const place = trajectories.placeOn(trajectory, ticks);
    if (hitboxCovers(wide, place)) trajectory.cost += costAt(ticks) * (hitboxCovers(hitbox, place) ? 1 : 0.3);
  }
}

/** Flies a Seeker on while its quarry goes straight from one waypoint to the next. */
function pursue(
  flight: SeekerFlight,
  launchTick: number,
  from: Waypoint,
  to: Waypoint,
  { rules }: BotPerception,
): void {
  for (let tick = Math.max(from.tick, launchTick); tick < to.tick; tick += THINK_TICKS) {
    const ticks = Math.min(THINK_TICKS, to.tick - tick);
    const share = (tick + ticks / 2 - from.tick) / (to.tick - from.tick);
    stepSeeker(flight, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }, rules, ticks);
  }
}

/** It runs, and best of all so that the Seeker meets cover. */
function avoidSeeker(trajectories: TrajectorySet, seeker: SeekerView, perception: BotPerception): void {
  const { view, hero, rules, tick } = perception;
  const { start } = trajectories;
  const first = { x: seeker.x, y: seeker.y, dirX: seeker.dirX, dirY: seeker.dirY };
  const touch = rules.attacks.seeker.radius + rules.hero.radius + CLEARANCE;
  pursue(first, seeker.launchTick, { x: hero.x, y: hero.y, tick }, start.via, perception);
  pursue(first, seeker.launchTick, start.via, start, perception);
  const life = Math.min(HORIZON_TICKS, seeker.endTick - start.tick);
  for (const trajectory of life > 0 ? trajectories.all : []) {
    const flight = { ...first };
    for (let ticks = 0; clearanceAt(flight, view.terrain) > 0; ticks += THINK_TICKS) {
      const distance = distanceBetween(flight, trajectories.placeOn(trajectory, ticks));
      if (distance <= touch) markHit(trajectory, ticks);
      else if (ticks >= life) trajectory.cost += (HIT_COST * touch) / (2 * distance + touch);
      if (distance <= touch || ticks >= life) break;
      stepSeeker(flight, trajectories.placeOn(trajectory, ticks + THINK_TICKS / 2), rules, THINK_TICKS);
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

/** Adds to each route what it costs in hits. A Lunge is left to the dash, and a Ring to the jump. */
export function addDangerCosts(trajectories: TrajectorySet, perception: BotPerception): void {
  const { view, hero } = perception;
  avoidShots(trajectories, perception);
  for (const hitbox of view.hitboxes) avoidHitbox(trajectories, hitbox, perception);
  for (const seeker of view.seekers) if (seeker.target === hero.id) avoidSeeker(trajectories, seeker, perception);
  for (const volley of view.volleys) if (volley.move === "ring") faceRing(trajectories, volley);
}
