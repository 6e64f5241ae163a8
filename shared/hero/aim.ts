import { settleFields } from "../settle-fields.ts";
import { msToTicks } from "../time/ticks.ts";
import type { HeroInput } from "../protocol/input.ts";
import type { HeroView } from "../protocol/actors.ts";
import type { Flight } from "../protocol/attacks.ts";
import type { Terrain } from "../protocol/space.ts";
import { FIGHT_HEIGHT } from "../space/floors.ts";
import { distanceBetween, isDirection, lengthOf, nearestTo } from "../space/geometry.ts";
import { isCoverBetween, isLane } from "../space/terrain.ts";
import type { HeroContext, Target } from "./context.ts";

const SHOT_RADIUS = 6;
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

/**
 * The flight of a burst. It follows the reticle, bent onto the nearest enemy inside the reticle's spread. With no
 * reticle it goes to the nearest enemy of all, but never to one behind cover. Only the shots bend, never the input.
 */
export function aimShots(hero: HeroView, input: HeroInput, count: number, context: HeroContext): Flight {
  const { gun, height: heroHeight } = hero.stats;
  const aimY = isLane(context.terrain) ? 0 : input.aimY;
  const aimLength = lengthOf(input.aimX, aimY);
  const aimed = isDirection(aimLength);
  let dirX = aimed ? input.aimX / aimLength : hero.faceX;
  let dirY = aimed ? aimY / aimLength : hero.faceY;
  let climb = 0;
  const z = hero.z + heroHeight * MUZZLE_HEIGHT;

  // On the plane a flyer is drawn above its place, and aiming at either will do.
  const isAimedAt = ({ x, y, z: height }: Target): boolean =>
    isInsideSpread(x - hero.x, y - hero.y, dirX, dirY, gun.assistSpread) ||
    (!isLane(context.terrain) && isInsideSpread(x - hero.x, y - height - hero.y, dirX, dirY, gun.assistSpread));
  const target = nearestTo(
    hero,
    context.targets(hero),
    (candidate) => (!aimed || isAimedAt(candidate)) && isInSight(hero, candidate, context.terrain),
  );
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
