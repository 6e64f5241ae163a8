import { extraRadius } from "../../../shared/hero/melee.ts";
import { isWindUp } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { distanceBetween, isDirection, lengthOf, type Mutable } from "../../../shared/space/geometry.ts";
import { isCoverBetween, moveBody, pathMargin } from "../../../shared/space/terrain.ts";
import { TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";
import type { Enemy } from "../state/world.ts";
import { replaceSegment } from "../world/position-history.ts";
import { distanceTo, face, groundOf, setAct, withinGround } from "./actions.ts";

// For enemies that choose one straight segment on each beat, so that a horde is cheap to step and to send.

/** How long a shove takes. */
const SHOVE_TICKS = 12;
/** In a crowd an enemy gives way to only so many, which keeps the cost of a horde in proportion to its size. */
const NEIGHBOURS = 6;

/** The enemy's radius against cover. It is whole px, as the ends of its segments are. */
export const coverRadius = (enemy: Enemy): number => Math.ceil(enemy.radius);

/** The length of the beat that starts on this tick. */
export const beatTicks = ({ world, tempo }: Run): number => tempo.ticksIn(1, world.tick);

/** As far as the enemy gets along one axis. A segment is straight, so one that turned a corner would cut through it. */
function slideToward(run: Run, enemy: Enemy, goal: Point): Point {
  const { x, y } = enemy;
  const across = { x, y };
  const along = { x, y };
  moveBody(across, goal.x - x, 0, coverRadius(enemy), groundOf(run, enemy));
  moveBody(along, 0, goal.y - y, coverRadius(enemy), groundOf(run, enemy));
  return distanceBetween(across, goal) <= distanceBetween(along, goal) ? across : along;
}

/** Starts a segment now. It is over by the next beat, and its ends are whole px, which are cheap to send. */
export function setSegment(run: Run, enemy: Enemy, to: Point, ticks: number): void {
  const { tick } = run.world;
  const goal = withinGround(run, enemy, to.x, to.y);
  const isBlocked = isCoverBetween(enemy, goal, groundOf(run, enemy), pathMargin(coverRadius(enemy)));
  const end = isBlocked ? slideToward(run, enemy, goal) : goal;
  const toX = Math.round(end.x);
  const toY = Math.round(end.y);
  if (toX === enemy.x && toY === enemy.y) return;
  const endTick = tick + Math.max(1, Math.min(ticks, beatTicks(run)));
  replaceSegment(run, enemy, { x: enemy.x, y: enemy.y, toX, toY, startTick: tick, endTick });
}

/** Moves the end of a segment off the places that others have chosen on this beat. */
function separate({ grid }: Run, enemy: Enemy, end: Mutable<Point>): void {
  const width = 2 * enemy.radius + extraRadius(enemy);
  grid.forEachNear(end, NEIGHBOURS, (other) => {
    if (!other.segment || other === enemy) return;
    const dx = end.x - other.segment.toX;
    const dy = end.y - other.segment.toY;
    const distance = lengthOf(dx, dy);
    const overlap = width + extraRadius(other) - distance;
    if (overlap <= 0) return;
    end.x += (isDirection(distance) ? dx / distance : -enemy.faceY) * overlap;
    end.y += (isDirection(distance) ? dy / distance : enemy.faceX) * overlap;
  });
}

/**
 * One beat's walk toward a point, facing it, and stopping `shortBy` from it. The enemy keeps out of others' way, unless
 * it `mustPass` and they would hold it up.
 */
export function walkToward(
  run: Run,
  enemy: Enemy,
  point: Point,
  speed: number,
  shortBy: number,
  mustPass = false,
): void {
  const ticks = beatTicks(run);
  const pace = run.world.tick < enemy.chillTick ? speed * (1 - enemy.chill) : speed;
  const stride = Math.max(0, Math.min((pace * ticks) / TICKS_PER_SECOND, distanceTo(enemy, point) - shortBy));
  face(enemy, point);
  const end = { x: enemy.x + enemy.faceX * stride, y: enemy.y + enemy.faceY * stride };
  const straightOn = mustPass && { x: end.x, y: end.y };
  separate(run, enemy, end);
  setSegment(run, enemy, straightOn && distanceBetween(end, straightOn) > stride / 2 ? straightOn : end, ticks);
}

/** Applies a pending shove or a freeze on this beat. Returns whether the enemy is free to choose what to do. */
export function isFreeToAct(run: Run, enemy: Enemy): boolean {
  if (isWindUp(enemy.act)) return false;
  const isShoved = enemy.shoveX !== 0 || enemy.shoveY !== 0;
  if (!isShoved && run.world.tick >= enemy.frozenTick) return true;
  setAct(run, enemy, "none");
  if (isShoved) setSegment(run, enemy, { x: enemy.x + enemy.shoveX, y: enemy.y + enemy.shoveY }, SHOVE_TICKS);
  enemy.shoveX = enemy.shoveY = 0;
  return false;
}
