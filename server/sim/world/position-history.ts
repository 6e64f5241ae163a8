import { targetOf } from "../../../shared/combat/hits-on-enemies.ts";
import type { Target } from "../../../shared/hero/context.ts";
import type { MoveSegment } from "../../../shared/protocol/actors.ts";
import type { Position } from "../../../shared/protocol/space.ts";
import type { Mutable } from "../../../shared/space/geometry.ts";
import { positionOnSegment } from "../../../shared/space/segment.ts";
import { MAX_LAG_TICKS } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";
import { lagBeatsOf } from "../state/spatial-grid.ts";
import type { Enemy } from "../state/world.ts";

// Lag compensation: where an enemy was, as far back as a hero's timeline can trail. One that walks by segments keeps
// its last few, and one that is moved tick by tick keeps a ring of x, y and z.

const SLOTS = MAX_LAG_TICKS + 2;

export function newPastPositions({ x, y, z }: Position): number[] {
  const positions: number[] = [];
  for (let slot = 0; slot < SLOTS; slot++) positions.push(x, y, z);
  return positions;
}

export function recordPosition({ pastPositions, x, y, z }: Enemy, tick: number): void {
  const slot = (tick % SLOTS) * 3;
  pastPositions[slot] = x;
  pastPositions[slot + 1] = y;
  pastPositions[slot + 2] = z;
}

export function replaceSegment({ tempo }: Run, enemy: Enemy, segment: MoveSegment): void {
  const { pastSegments, segment: latest } = enemy;
  // One that is replaced on the tick that it started was never walked.
  if (latest && latest.startTick !== segment.startTick) {
    // This is several times as quick as `unshift` and `pop`.
    for (let age = Math.min(pastSegments.length, lagBeatsOf(tempo) - 1); age > 0; age--)
      pastSegments[age] = pastSegments[age - 1] ?? latest;
    pastSegments[0] = latest;
  }
  enemy.segment = segment;
}

/** Writes into `position` where a hero at `tick` sees the enemy. */
export function positionAt(enemy: Enemy, tick: number, position: Mutable<Position>): void {
  let { segment } = enemy;
  if (segment) {
    for (let age = 0; tick < segment.startTick && age < enemy.pastSegments.length; age++)
      segment = enemy.pastSegments[age] ?? segment;
    positionOnSegment(segment, tick, position);
    position.z = enemy.z;
  } else {
    const slot = (tick % SLOTS) * 3;
    position.x = enemy.pastPositions[slot] ?? 0;
    position.y = enemy.pastPositions[slot + 1] ?? 0;
    position.z = enemy.pastPositions[slot + 2] ?? 0;
  }
}

export function targetAt(enemy: Enemy, tick: number): Target {
  const target = targetOf(enemy, enemy);
  positionAt(enemy, tick, target);
  return target;
}

export const isHittableAt = (enemy: Enemy, tick: number): boolean =>
  enemy.hp > 0 && tick >= enemy.spawnTick && (tick < enemy.invulnerableFromTick || tick >= enemy.invulnerableTick);
