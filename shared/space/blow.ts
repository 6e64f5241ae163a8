import type { BlowView, HeroView, Position } from "../protocol/view.ts";
import { lengthOf } from "./geometry.ts";

/** A forward attack also catches whoever overlaps its maker, up to this far behind the centre, in px. */
export const REACH_BEHIND = 20;

/** Reach is measured to the hero's centre, so the warning drawn on the ground is the whole truth. */
export function blowCovers(blow: BlowView, hero: Position): boolean {
  if (hero.z > blow.height) return false;
  const dx = hero.x - blow.x;
  const dy = hero.y - blow.y;
  if (blow.shape === "ring") return lengthOf(dx, dy) <= blow.reach;
  const forward = dx * blow.dirX + dy * blow.dirY;
  return (
    forward >= -REACH_BEHIND && forward <= blow.reach && Math.abs(dx * blow.dirY - dy * blow.dirX) <= blow.halfWidth
  );
}

/** Whether a dashing hero began the dash inside the blow. */
export function dashedOutOf(blow: BlowView, hero: HeroView): boolean {
  const ticks = hero.tick - hero.dashTick + 1;
  return blowCovers(blow, { x: hero.x - hero.slideX * ticks, y: hero.y - hero.slideY * ticks, z: hero.z });
}
