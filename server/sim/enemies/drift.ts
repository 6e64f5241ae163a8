import { needsFloor } from "../../../shared/content/enemy.ts";
import { isWindUp } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { driftOf } from "../../../shared/space/currents.ts";
import { moveBody } from "../../../shared/space/terrain.ts";
import type { Run } from "../state/run.ts";
import type { Enemy } from "../state/world.ts";
import { groundOf, isMidAttack } from "./actions.ts";
import { beatTicks, setSegment } from "./segment-movement.ts";

// Currents carry the enemies that walk. One in mid-attack braces itself, so that its attack stays where it was marked.

function driftOfEnemy(run: Run, enemy: Enemy): Point | undefined {
  const { terrain, tick } = run.world;
  const drift = terrain.features && driftOf(enemy, terrain.features, run.tempo, tick);
  if (!drift || isWindUp(enemy.act) || isMidAttack(run, enemy) || enemy.lastMoveTick === tick) return undefined;
  const definition = run.content.enemies.get(enemy.kind);
  return needsFloor(definition) && definition.tactics?.gait !== "stand" ? drift : undefined;
}

/** Call this on each tick, for an enemy that is moved tick by tick. */
export function driftOneTick(run: Run, enemy: Enemy): void {
  const drift = driftOfEnemy(run, enemy);
  if (drift) moveBody(enemy, drift.x, drift.y, enemy.radius, groundOf(run, enemy));
}

/** Call this on each beat, once an enemy that walks by segments has decided. It adds the beat's drift to its walk. */
export function driftOneBeat(run: Run, enemy: Enemy): void {
  const drift = driftOfEnemy(run, enemy);
  if (!drift) return;
  const ticks = beatTicks(run);
  const walk = enemy.segment?.startTick === run.world.tick ? enemy.segment : undefined;
  const to = { x: (walk?.toX ?? enemy.x) + drift.x * ticks, y: (walk?.toY ?? enemy.y) + drift.y * ticks };
  setSegment(run, enemy, to, ticks);
}
