import { positionOnSegment } from "../../../shared/space/segment.ts";
import type { Run } from "../state/run.ts";
import type { Enemy } from "../state/world.ts";
import { recordPosition } from "../world/position-history.ts";

function followSegment(enemy: Enemy, tick: number): void {
  if (enemy.segment && tick <= enemy.segment.endTick) positionOnSegment(enemy.segment, tick, enemy);
}

/** Called on each beat of play. */
export function letEnemiesDecide(run: Run, beat: number): void {
  const { world, content, grid } = run;
  for (const enemy of world.enemies) {
    followSegment(enemy, world.tick);
    if (!enemy.isInert) content.enemyBehavior(enemy.kind).decide(run, enemy, beat);
    grid.add(enemy);
  }
}

/** Called on each tick. */
export function moveEnemies(run: Run): void {
  const { world, content } = run;
  for (const enemy of world.enemies) {
    if (enemy.segment) {
      followSegment(enemy, world.tick);
    } else {
      if (!enemy.isInert) content.enemyBehavior(enemy.kind).move?.(run, enemy);
      recordPosition(enemy, world.tick);
    }
  }
}
