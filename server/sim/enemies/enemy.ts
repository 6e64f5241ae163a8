import { LONG_AGO, tickToMs } from "../../../shared/beat/time.ts";
import type { Target } from "../../../shared/hero/context.ts";
import type { EnemyKind, EnemyState } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import { exactDamage } from "../../../shared/rules/strength.ts";
import { partyHpFactor } from "../hero/party.ts";
import { nextId, type Enemy, type Run } from "../world.ts";
import { Trail } from "./trail.ts";

/** It has no behaviour until it is given one. */
export function addEnemy(run: Run, kind: EnemyKind, { x, y }: Point, state: EnemyState): Enemy {
  const { world } = run;
  const hp = exactDamage(run.rules.enemies[kind].hp * partyHpFactor(run));
  const enemy: Enemy = {
    id: nextId(world),
    kind,
    x,
    y,
    z: 0,
    faceX: x < (world.heroes[0]?.x ?? x) ? 1 : -1,
    faceY: 0,
    hp,
    maxHp: hp,
    floorHp: 0,
    state,
    stateTick: world.tick,
    stateEndTick: LONG_AGO,
    act: "none",
    actTick: LONG_AGO,
    actEndTick: LONG_AGO,
    lastMove: "swing",
    lastMoveTick: LONG_AGO,
    spawnTick: world.tick,
    untouchableFromTick: LONG_AGO,
    untouchableTick: LONG_AGO,
    trail: new Trail(),
    perfects: [],
    behavior: undefined,
  };
  enemy.trail.record(world.tick, enemy);
  world.enemies.push(enemy);
  const t = tickToMs(world.tick);
  run.emit({ type: "spawn", t, id: enemy.id, kind, x, y });
  run.emit({ type: "state", t, id: enemy.id, state });
  return enemy;
}

export const isTouchableAt = (enemy: Enemy, tick: number): boolean =>
  tick >= enemy.spawnTick && (tick < enemy.untouchableFromTick || tick >= enemy.untouchableTick);

/** The enemy as a hero at `tick` sees it. */
export const targetAt = ({ id, kind, trail }: Enemy, tick: number): Target => ({
  id,
  kind,
  x: trail.coordinate(tick, 0),
  y: trail.coordinate(tick, 1),
  z: trail.coordinate(tick, 2),
});
