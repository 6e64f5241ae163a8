import type { EnemyAct, EnemyMove, EnemyState } from "../../../shared/protocol/names.ts";
import type { Point, Terrain } from "../../../shared/protocol/space.ts";
import { strengthIn } from "../../../shared/rules/strength.ts";
import { clamp, isDirection, lengthOf } from "../../../shared/space/geometry.ts";
import { connectDelay } from "../../../shared/time/grading.ts";
import { LONG_AGO, tickToMs } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";
import type { Enemy, Hero } from "../state/world.ts";

// What any enemy's behaviour can have it do, however it moves.

/** Stopping exactly at a distance leaves rounding error, which must not put an inclusive range out of reach. */
export const RANGE_SLACK = 1e-6;

/** Behaviours measure with this, which is quicker than `distanceBetween` because it meets few shapes. */
export const distanceTo = (enemy: Enemy, point: Point): number => lengthOf(enemy.x - point.x, enemy.y - point.y);

export const isWithin = (enemy: Enemy, point: Point, range: number): boolean =>
  distanceTo(enemy, point) <= range + RANGE_SLACK;

export const isMidAttack = ({ world }: Run, enemy: Enemy): boolean => world.tick <= enemy.rootedTick;

export const groundOf = ({ world }: Run, enemy: Enemy): Terrain => enemy.footing ?? enemy.ground ?? world.terrain;

/** The nearest point to (x, y) that lies on the enemy's ground. */
export function withinGround(run: Run, enemy: Enemy, x: number, y: number): Point {
  const { left, right, top, bottom } = groundOf(run, enemy);
  return { x: clamp(x, left, right), y: clamp(y, top, bottom) };
}

/** Where a hero who runs straight on will be. The ticks by which it trails count too, so lag does not hide it. */
export function predictHero(run: Run, enemy: Enemy, hero: Hero, ticks: number): Point {
  const lead = ticks + run.world.tick - hero.tick;
  return withinGround(run, enemy, hero.x + hero.velocityX * lead, hero.y + hero.velocityY * lead);
}

/** Which of the rules' two strengths sets the enemy's pace just now. */
export const paceOf = ({ world }: Run, enemy: Enemy): "strong" | "weak" =>
  strengthIn(enemy, world.phase) === "strong" ? "strong" : "weak";

export function setState(run: Run, enemy: Enemy, state: EnemyState, endTick = LONG_AGO): void {
  const { tick } = run.world;
  if (enemy.state === state && endTick === LONG_AGO) return;
  enemy.state = state;
  enemy.stateTick = tick;
  enemy.stateEndTick = endTick;
  run.emit({ type: "state", t: tickToMs(tick), id: enemy.id, state });
}

export function setAct({ world, tempo }: Run, enemy: Enemy, act: EnemyAct, beats = 0): void {
  if (act === "none" && enemy.act === "none") return;
  enemy.act = act;
  enemy.actTick = world.tick;
  enemy.actEndTick = tempo.tickAfter(world.tick, beats);
}

export function face(enemy: Enemy, point: Point): void {
  const distance = distanceTo(enemy, point);
  if (!isDirection(distance)) return;
  enemy.faceX = (point.x - enemy.x) / distance;
  enemy.faceY = (point.y - enemy.y) / distance;
}

export const headingOf = ({ faceX, faceY }: Enemy): Point => ({ x: faceX, y: faceY });

/** Ends any travel, and brings the enemy down from its hop. */
export function stop(enemy: Enemy): void {
  enemy.travel = undefined;
  enemy.z = enemy.floorZ;
}

/** Roots the enemy, facing its target, until the move has connected. */
export function windUp(run: Run, enemy: Enemy, move: EnemyMove, beats: number, target: Point): void {
  stop(enemy);
  face(enemy, target);
  setAct(run, enemy, move, beats);
  enemy.rootedTick = enemy.actEndTick + connectDelay(run.rules);
}

/** Call this on the beat on which the move's wind-up ends. */
export function release(run: Run, enemy: Enemy, move: EnemyMove): void {
  enemy.lastMove = move;
  enemy.lastMoveTick = run.world.tick;
  setAct(run, enemy, "none");
}

export function becomeInvulnerable({ world }: Run, enemy: Enemy, untilTick: number): void {
  enemy.invulnerableFromTick = world.tick;
  enemy.invulnerableTick = untilTick;
}
