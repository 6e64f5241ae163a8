import { settleFields } from "../settle-fields.ts";
import { msToTicks } from "../time/ticks.ts";
import type { HeroInput } from "../protocol/input.ts";
import type { HeroView } from "../protocol/actors.ts";
import type { Flight } from "../protocol/attacks.ts";
import type { Point, Terrain } from "../protocol/space.ts";
import { FIGHT_HEIGHT } from "../space/floors.ts";
import { distanceBetween, isDirection, lengthOf, nearestTo } from "../space/geometry.ts";
import { isCoverBetween, isLane } from "../space/terrain.ts";
import type { HeroContext, Target } from "./context.ts";

export const SHOT_RADIUS = 6;
/** The shots of a larger burst leave closer together, since all leave from where the hero stood. */
const LONGEST_BURST_TICKS = 10;
/** Shots leave from this share of the hero's height. */
const MUZZLE_HEIGHT = 0.6;

const isInsideSpread = (dx: number, dy: number, dirX: number, dirY: number, spread: number): boolean =>
  Math.abs(dx * dirY - dy * dirX) <= (dx * dirX + dy * dirY) * spread;

/** An enemy on a floor far above or below cannot fight back, so no shot is bent to it. */
const isInSight = (hero: HeroView, target: Target, terrain: Terrain): boolean =>
  !isCoverBetween(hero, target, terrain) &&
  (!terrain.features || Math.abs(target.floorZ - hero.floorZ) <= FIGHT_HEIGHT);

/** The unit vector toward the reticle, if there is one. */
function reticleOf({ aimX, aimY }: HeroInput, { terrain }: HeroContext): Point | undefined {
  const y = isLane(terrain) ? 0 : aimY;
  const length = lengthOf(aimX, y);
  return isDirection(length) ? { x: aimX / length, y: y / length } : undefined;
}

/** The nearest enemy inside the reticle's spread, or with no reticle the nearest of all, but never one behind cover. */
export function aimedTarget(hero: HeroView, input: HeroInput, context: HeroContext): Target | undefined {
  const { assistSpread } = hero.stats.gun;
  const reticle = reticleOf(input, context);
  // On the plane a flyer is drawn above its place, and aiming at either will do.
  const isAimedAt = ({ x, y, z: height }: Target): boolean =>
    !reticle ||
    isInsideSpread(x - hero.x, y - hero.y, reticle.x, reticle.y, assistSpread) ||
    (!isLane(context.terrain) && isInsideSpread(x - hero.x, y - height - hero.y, reticle.x, reticle.y, assistSpread));
  return nearestTo(
    hero,
    context.targets(hero),
    (candidate) => isAimedAt(candidate) && isInSight(hero, candidate, context.terrain),
  );
}

export const muzzleHeight = (hero: HeroView): number => hero.z + hero.stats.height * MUZZLE_HEIGHT;

/** The flight of a burst. It follows the reticle, bent onto the aimed target. Only the shots bend, never the input. */
export function aimShots(hero: HeroView, input: HeroInput, count: number, context: HeroContext): Flight {
  const { gun } = hero.stats;
  const reticle = reticleOf(input, context);
  let dirX = reticle ? reticle.x : hero.faceX;
  let dirY = reticle ? reticle.y : hero.faceY;
  let climb = 0;
  const z = muzzleHeight(hero);
  const target = aimedTarget(hero, input, context);
  const distance = target ? distanceBetween(hero, target) : 0;
  if (target && distance > 1) {
    dirX = (target.x - hero.x) / distance;
    dirY = (target.y - hero.y) / distance;
    climb = (target.z - hero.z) / distance;
  }
  return settleFields("flight", {
    shape: "shots",
    x: hero.x,
    y: hero.y,
    z,
    dirX,
    dirY,
    climb,
    speed: gun.speed,
    range: gun.range,
    lingerTicks: 0,
    radius: SHOT_RADIUS,
    halfHeight: SHOT_RADIUS,
    count,
    launchTick: hero.tick,
    gapTicks: Math.min(msToTicks(gun.gapMs), LONGEST_BURST_TICKS / count),
    turnCos: 1,
    turnSin: 0,
  });
}
