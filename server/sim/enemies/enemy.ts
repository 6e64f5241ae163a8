import { LONG_AGO, tickToMs } from "../../../shared/time/ticks.ts";
import type { Target } from "../../../shared/hero/context.ts";
import type { EnemyKind, EnemyState, Level1Kind } from "../../../shared/protocol/names.ts";
import type { Point, Position } from "../../../shared/protocol/view.ts";
import { BORN, exactDamage } from "../../../shared/rules/strength.ts";
import type { Mutable } from "../../../shared/space/geometry.ts";
import { positionOnSegment } from "../../../shared/space/segment.ts";
import { partyHpFactor } from "../hero/party.ts";
import { nextId, type Enemy, type Run } from "../world.ts";
import { Trail } from "./trail.ts";

/** What sets one enemy of the plane apart from the rest of its kind. `hp` is a factor. */
export type Breed = Pick<Enemy, "variant" | "affix" | "born" | "size" | "hp">;

/** It has no behaviour until it is given one. With a breed it is an enemy of the plane, and walks by legs. */
export function addEnemy(run: Run, kind: EnemyKind, { x, y }: Point, state: EnemyState, breed?: Breed): Enemy {
  const { world } = run;
  const hp = exactDamage(run.rules.enemies[kind].hp * (breed?.hp ?? 1) * partyHpFactor(run, kind));
  const enemy: Enemy = {
    id: nextId(world),
    kind,
    variant: breed?.variant ?? "plain",
    affix: breed?.affix,
    born: breed ? breed.born : BORN[kind as Level1Kind],
    size: breed?.size ?? 1,
    segment: breed && { x, y, toX: x, toY: y, startTick: world.tick - 1, endTick: world.tick },
    lastSegment: undefined,
    shoveX: 0,
    shoveY: 0,
    x,
    y,
    z: 0,
    faceX: x < (world.heroes[0]?.x ?? x) ? 1 : -1,
    faceY: 0,
    hp,
    maxHp: hp,
    minHp: 0,
    state,
    stateTick: world.tick,
    stateEndTick: LONG_AGO,
    act: "none",
    actTick: LONG_AGO,
    actEndTick: LONG_AGO,
    lastMove: "swing",
    lastMoveTick: LONG_AGO,
    spawnTick: world.tick,
    invulnerableFromTick: LONG_AGO,
    invulnerableTick: LONG_AGO,
    burnTick: LONG_AGO,
    chillTick: LONG_AGO,
    frozenTick: LONG_AGO,
    trail: breed ? undefined : new Trail(),
    perfects: [],
    behavior: undefined,
  };
  enemy.trail?.record(world.tick, enemy);
  world.enemies.push(enemy);
  run.crowd.add(enemy);
  const t = tickToMs(world.tick);
  run.emit({ type: "spawn", t, id: enemy.id, kind, x, y });
  run.emit({ type: "state", t, id: enemy.id, state });
  return enemy;
}

export const isTouchableAt = (enemy: Enemy, tick: number): boolean =>
  enemy.hp > 0 && tick >= enemy.spawnTick && (tick < enemy.invulnerableFromTick || tick >= enemy.invulnerableTick);

/** Writes into `place` where a hero at `tick` sees the enemy. */
export function placeAt({ segment, lastSegment, trail, z }: Enemy, tick: number, place: Mutable<Position>): void {
  if (segment) {
    positionOnSegment(lastSegment && tick < segment.startTick ? lastSegment : segment, tick, place);
    place.z = z;
  } else {
    trail?.recall(tick, place);
  }
}

export function targetAt(enemy: Enemy, tick: number): Target {
  const target = { id: enemy.id, kind: enemy.kind, size: enemy.size, x: 0, y: 0, z: 0 };
  placeAt(enemy, tick, target);
  return target;
}
