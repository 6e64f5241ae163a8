import { connectDelay } from "../../../shared/time/grading.ts";
import { NEVER } from "../../../shared/time/ticks.ts";
import type { MeleeHitboxView, SeekerView, VolleyView } from "../../../shared/protocol/view.ts";
import { hitboxCovers } from "../../../shared/space/hitbox.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { stepSeeker, type SeekerFlight } from "../../../shared/space/seeker.ts";
import { flownAt } from "../../../shared/space/shot-contact.ts";
import { clearanceAt } from "../../../shared/space/terrain.ts";
import { GLANCE_TICKS, type Outlook } from "../outlook.ts";
import type { Waypoint } from "./footing.ts";
import { costAt, HIT, HORIZON_TICKS, markHit, type Routes } from "./routes.ts";
import { avoidShots } from "./weaving.ts";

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
function avoidBlow(routes: Routes, hitbox: MeleeHitboxView, { rules, restriction }: Outlook): void {
  const ticks = hitbox.landTick + connectDelay(rules) - routes.start.tick;
  const isDashed = hitbox.move === "lunge" && restriction !== "no-dash";
  if (ticks < 0 || hitbox.cancelTick !== NEVER || isDashed) return;
  const wide = padded(hitbox);
  for (const route of routes.all) {
    const place = routes.placeOn(route, ticks);
    if (hitboxCovers(wide, place)) route.cost += costAt(ticks) * (hitboxCovers(hitbox, place) ? 1 : 0.3);
  }
}

/** Flies a Seeker on while its quarry goes straight from one waypoint to the next. */
function pursue(flight: SeekerFlight, launchTick: number, from: Waypoint, to: Waypoint, { rules }: Outlook): void {
  for (let tick = Math.max(from.tick, launchTick); tick < to.tick; tick += GLANCE_TICKS) {
    const ticks = Math.min(GLANCE_TICKS, to.tick - tick);
    const share = (tick + ticks / 2 - from.tick) / (to.tick - from.tick);
    stepSeeker(flight, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }, rules, ticks);
  }
}

/** It runs, and best of all so that the Seeker meets cover. */
function avoidSeeker(routes: Routes, seeker: SeekerView, outlook: Outlook): void {
  const { view, hero, rules, tick } = outlook;
  const { start } = routes;
  const first = { x: seeker.x, y: seeker.y, dirX: seeker.dirX, dirY: seeker.dirY };
  const touch = rules.attacks.seeker.radius + rules.hero.radius + CLEARANCE;
  pursue(first, seeker.launchTick, { x: hero.x, y: hero.y, tick }, start.via, outlook);
  pursue(first, seeker.launchTick, start.via, start, outlook);
  const life = Math.min(HORIZON_TICKS, seeker.endTick - start.tick);
  for (const route of life > 0 ? routes.all : []) {
    const flight = { ...first };
    for (let ticks = 0; clearanceAt(flight, view.terrain) > 0; ticks += GLANCE_TICKS) {
      const distance = distanceBetween(flight, routes.placeOn(route, ticks));
      if (distance <= touch) markHit(route, ticks);
      else if (ticks >= life) route.cost += (HIT * touch) / (2 * distance + touch);
      if (distance <= touch || ticks >= life) break;
      stepSeeker(flight, routes.placeOn(route, ticks + GLANCE_TICKS / 2), rules, GLANCE_TICKS);
    }
  }
}

function faceRing({ all, start }: Routes, ring: VolleyView): void {
  const distance = distanceBetween(ring, start);
  const gap = distance - flownAt(ring, start.tick);
  if (gap > RING_NEAR || gap < -RING_NEAR / 4) return;
  for (const route of all) {
    const outward = (route.heading.x * (start.x - ring.x) + route.heading.y * (start.y - ring.y)) / (distance || 1);
    route.cost += (Math.max(0, outward) * HIT) / 2;
  }
}

/** Adds to each route what it costs in hits. A Lunge is left to the dash, and a Ring to the jump. */
export function weighDangers(routes: Routes, outlook: Outlook): void {
  const { view, hero } = outlook;
  avoidShots(routes, outlook);
  for (const hitbox of view.hitboxes) avoidBlow(routes, hitbox, outlook);
  for (const seeker of view.seekers) if (seeker.target === hero.id) avoidSeeker(routes, seeker, outlook);
  for (const volley of view.volleys) if (volley.move === "ring") faceRing(routes, volley);
}
