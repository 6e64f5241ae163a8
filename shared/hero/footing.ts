import type { Platform, TerrainFeatures } from "../protocol/features.ts";
import type { HeroInput } from "../protocol/input.ts";
import { eraAt, floorHeightAt, floorsNear, standsIn, STEP_HEIGHT } from "../space/floors.ts";
import { stopAt } from "../space/terrain.ts";
import { msToTicks } from "../time/ticks.ts";
import type { HeroContext, HeroState } from "./context.ts";
import { airTicks } from "./stats.ts";
import { isDashing, isJumpReady } from "./status.ts";

// A hero's height on terrain that has platforms and pits. A fall is the second half of a jump, carried on.

/** The fastest fall, in px per tick. */
const TERMINAL_SPEED = 18;
/** A hero can still jump so long after running off an edge. */
const LATE_JUMP_TICKS = 5;
/** A stick pushed this far down makes Jump a drop. */
const DROP_PUSH = 0.7;
/** Rounding must not make a jump miss the floor that it left. In px. */
export const SLACK = 0.01;

const apexTicks = (hero: HeroState): number => Math.ceil(airTicks(hero) / 2);

const isOver = ({ x, stats }: HeroState, floor: Platform): boolean =>
  x > floor.left - stats.radius && x < floor.right + stats.radius;

function startFalling(hero: HeroState, by: number): void {
  hero.jumpTick = hero.tick - apexTicks(hero);
  hero.z = hero.floorZ - by;
}

/** Whether the hero ran off an edge so lately that its player may not have seen it yet. */
const isJustOffEdge = (hero: HeroState): boolean =>
  hero.z < hero.floorZ &&
  hero.z > hero.floorZ - STEP_HEIGHT &&
  hero.tick - hero.jumpTick <= apexTicks(hero) + LATE_JUMP_TICKS;

export const canJump = (hero: HeroState): boolean => (hero.z < hero.floorZ ? isJustOffEdge(hero) : isJumpReady(hero));

/** Down with Jump drops through a platform, unless that leads into a pit. Returns whether the hero dropped. */
export function tryDrop(hero: HeroState, { moveY }: HeroInput, features: TerrainFeatures): boolean {
  if (moveY < DROP_PUSH || hero.z !== hero.floorZ || hero.z <= STEP_HEIGHT) return false;
  const era = eraAt(features, hero.tick);
  const below = floorsNear(features, hero.x, hero.stats.radius).filter(
    (floor) => isOver(hero, floor) && standsIn(floor, era),
  );
  const isLower = (floor: Platform): boolean => floor.z < hero.z - STEP_HEIGHT;
  if (!below.some(isLower) || below.some((floor) => floor.solid && !isLower(floor))) return false;
  startFalling(hero, STEP_HEIGHT + 1);
  return true;
}

/** Undoes as much of a move from `fromX` as went into a block, or into the side of a pit. */
export function stopAtWalls(hero: HeroState, fromX: number, features: TerrainFeatures): void {
  const { radius } = hero.stats;
  const era = eraAt(features, hero.tick);
  for (const wall of floorsNear(features, fromX, Math.abs(hero.x - fromX) + radius)) {
    if (wall.solid && hero.z < wall.z - STEP_HEIGHT && standsIn(wall, era))
      hero.x = stopAt(fromX, hero.x, wall.left - radius, wall.right + radius);
  }
}

/** The height gained on this tick of a jump or a fall. */
function riseOf(hero: HeroState): number {
  const ticks = airTicks(hero);
  const slope = 1 - (2 * (hero.tick - hero.jumpTick) - 1) / ticks;
  return Math.max(-TERMINAL_SPEED, (4 * hero.stats.jump.height * slope) / ticks);
}

/**
 * The highest floor that catches a hero who moves by `rise`, which is 0 for one who stands. A block that appears round
 * the hero lifts it to its top.
 */
function floorMet(hero: HeroState, rise: number, features: TerrainFeatures, { tempo }: HeroContext): number {
  const { z, tick } = hero;
  const era = eraAt(features, tick);
  let highest = -Infinity;
  for (const floor of floorsNear(features, hero.x, hero.stats.radius)) {
    if (!isOver(hero, floor) || !standsIn(floor, era)) continue;
    const before = floorHeightAt(floor, features, tempo, tick - 1);
    const now = floorHeightAt(floor, features, tempo, tick);
    const wasAbove = z >= before - (rise > 0 ? SLACK : STEP_HEIGHT);
    const isMet = rise === 0 ? z <= before + STEP_HEIGHT : z + rise <= now + SLACK;
    if (isMet && (wasAbove || (floor.solid && z < now - STEP_HEIGHT))) highest = Math.max(highest, now);
    if (isMet && wasAbove && floor.solid && floor.z === 0) hero.groundX = floor.left;
  }
  return highest;
}

/** The height that the hero gains on this tick if no floor catches it. It is 0 only for one who is not in the air. */
export const riseNow = (hero: HeroState): number =>
  hero.tick - hero.jumpTick <= airTicks(hero) || hero.z < hero.floorZ ? riseOf(hero) || -SLACK : 0;

/** Call this on each tick, after the hero has moved along the lane. */
export function stepHeight(hero: HeroState, features: TerrainFeatures, context: HeroContext): void {
  const rise = riseNow(hero);
  changeHeight(hero, rise, floorMet(hero, rise, features, context));
}

/** `floorZ` is the floor that catches the hero, or −Infinity. A dash carries it level over a gap. */
export function changeHeight(hero: HeroState, rise: number, floorZ: number): void {
  const ticks = airTicks(hero);
  const isInAir = rise !== 0;
  if (floorZ > -Infinity) {
    // Only a jump on the spot has a recovery, so a climb and a drop can go on at once.
    if (isInAir && floorZ !== hero.floorZ) hero.jumpTick = hero.tick - ticks - msToTicks(hero.stats.jump.recoveryMs);
    else if (isInAir) hero.jumpTick = hero.tick - ticks;
    hero.z = hero.floorZ = floorZ;
  } else if (isInAir) {
    hero.z += rise;
    if (hero.tick - hero.jumpTick >= ticks) hero.z = Math.min(hero.z, hero.floorZ - SLACK);
  } else if (!isDashing(hero)) {
    startFalling(hero, SLACK);
  }
}
