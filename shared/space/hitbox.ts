import type { HeroView } from "../protocol/actors.ts";
import type { MeleeHitboxView } from "../protocol/attacks.ts";
import type { Position } from "../protocol/space.ts";
import { lengthOf } from "./geometry.ts";

/** A forward attack also catches whoever overlaps its maker, up to this far behind the centre, in px. */
export const REACH_BEHIND = 20;

/** It also catches a hero whose feet are so far below its floor, which is as far as a strike reaches up. In px. */
const REACH_BELOW = 130;

/** The ground and the height that a hitbox covers. */
export type HitboxArea = Pick<
  MeleeHitboxView,
  "shape" | "x" | "y" | "z" | "dirX" | "dirY" | "reach" | "halfWidth" | "height"
>;

/** Reach is measured to the hero's centre, so the warning drawn on the ground is the whole truth. */
export function hitboxCovers(hitbox: HitboxArea, hero: Position): boolean {
  if (hero.z > hitbox.z + hitbox.height || hero.z < hitbox.z - REACH_BELOW) return false;
  const dx = hero.x - hitbox.x;
  const dy = hero.y - hitbox.y;
  if (hitbox.shape === "ring") return lengthOf(dx, dy) <= hitbox.reach;
  const forward = dx * hitbox.dirX + dy * hitbox.dirY;
  return (
    forward >= -REACH_BEHIND &&
    forward <= hitbox.reach &&
    Math.abs(dx * hitbox.dirY - dy * hitbox.dirX) <= hitbox.halfWidth
  );
}

/** Whether a dashing hero began the dash inside the blow. */
export function dashedOutOf(hitbox: MeleeHitboxView, hero: HeroView): boolean {
  const ticks = hero.tick - hero.dashTick + 1;
  return hitboxCovers(hitbox, { x: hero.x - hero.slideX * ticks, y: hero.y - hero.slideY * ticks, z: hero.z });
}
