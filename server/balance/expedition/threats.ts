import { connectDelay } from "../../../shared/time/grading.ts";
import { TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import type { HeroView } from "../../../shared/protocol/actors.ts";
import type { MeleeHitboxView, SeekerView, VolleyView } from "../../../shared/protocol/attacks.ts";
import type { Point, Terrain } from "../../../shared/protocol/space.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { hitboxCovers } from "../../../shared/space/hitbox.ts";
import { blankShot, placeShot } from "../../../shared/space/flight.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { isCoverBetween } from "../../../shared/space/terrain.ts";

/** Each function here gives the ticks at which a new attack would hit a hero who stood still: one for each shot. */

const shot = blankShot();

export function volleyArrivals(volley: VolleyView, hero: HeroView, terrain: Terrain): number[] {
  const distance = distanceBetween(volley, hero);
  const firstTick = volley.launchTick + (distance * TICKS_PER_SECOND) / volley.speed;
  if (volley.shape === "ring") return [firstTick];
  if (isCoverBetween(volley, hero, terrain)) return [];
  const ticks = Array.from({ length: volley.count }, (_, index) => firstTick + index * volley.gapTicks);
  return ticks.filter(
    (tick, index) =>
      placeShot(volley, index, tick, shot) && distanceBetween(shot, hero) <= volley.radius + hero.stats.radius,
  );
}

export const hitboxArrivals = (hitbox: MeleeHitboxView, { x, y }: Point, rules: Rules): number[] =>
  hitboxCovers(hitbox, { x, y, z: 0 }) ? [hitbox.landTick + connectDelay(rules)] : [];

export const seekerArrivals = (seeker: SeekerView, hero: HeroView): number[] =>
  seeker.target === hero.id
    ? [seeker.launchTick + (distanceBetween(seeker, hero) * TICKS_PER_SECOND) / seeker.speed]
    : [];
