import type { EnemyKind, EnemyState } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { enemyRules } from "../../../shared/rules/rules.ts";
import { exactDamage } from "../../../shared/rules/strength.ts";
import { settleFields } from "../../../shared/settle-fields.ts";
import { LONG_AGO, NEVER, tickToMs } from "../../../shared/time/ticks.ts";
import type { SpawnOptions, SpawnPlace } from "../state/enemy-behavior.ts";
import type { Run } from "../state/run.ts";
import { nextId, type Enemy } from "../state/world.ts";
import { partyHpFactor } from "../world/party.ts";
import { newPastPositions } from "../world/position-history.ts";

export interface EnemyStart<Memory>
  extends Pick<SpawnOptions, "ground" | "hp">, Partial<Pick<Enemy, "variant" | "affix" | "born" | "size" | "z">> {
  readonly state: EnemyState;
  /** It chooses one straight segment on each beat, which is cheap to step and to send. Otherwise it moves tick by tick. */
  readonly walksBySegments?: boolean;
  readonly memory: Memory;
}

/** Puts an enemy in the world. This is for behaviours: a director calls `spawnEnemy`. */
export function addEnemy<Memory>(run: Run, kind: EnemyKind, at: SpawnPlace, start: EnemyStart<Memory>): Enemy<Memory> {
  const { world, rules } = run;
  const { tick } = world;
  const { x, y, floorZ = 0 } = at;
  const { state, walksBySegments } = start;
  const z = floorZ + (start.z ?? 0);
  const definition = run.content.enemies.get(kind);
  const figures = enemyRules(rules, kind);
  const hp = exactDamage(figures.hp * (start.hp ?? 1) * partyHpFactor(run, kind) * rules.threat.hp);
  const enemy: Enemy<Memory> = {
    id: nextId(world),
    kind,
    variant: start.variant ?? "plain",
    affix: start.affix,
    born: start.born ?? definition.born,
    fieldPhase: undefined,
    radius: figures.radius,
    height: figures.height,
    bulk: definition.bulk?.(figures) ?? 0,
    size: start.size ?? 1,
    segment: walksBySegments ? { x, y, toX: x, toY: y, startTick: tick - 1, endTick: tick } : undefined,
    x,
    y,
    z,
    floorZ,
    faceX: x < (world.heroes[0]?.x ?? x) ? 1 : -1,
    faceY: 0,
    hp,
    maxHp: hp,
    minHp: 0,
    state,
    stateTick: tick,
    stateEndTick: LONG_AGO,
    act: "none",
    actTick: LONG_AGO,
    actEndTick: LONG_AGO,
    lastMove: "none",
    lastMoveTick: LONG_AGO,
    spawnTick: tick,
    invulnerableFromTick: LONG_AGO,
    invulnerableTick: LONG_AGO,
    burnTick: LONG_AGO,
    chillTick: LONG_AGO,
    frozenTick: LONG_AGO,
    pastPositions: walksBySegments ? [] : newPastPositions({ x, y, z }),
    pastSegments: [],
    ground: start.ground,
    footing: undefined,
    fallTick: NEVER,
    travel: undefined,
    rootedTick: LONG_AGO,
    stagger: undefined,
    launchTick: LONG_AGO,
    shoveX: 0,
    shoveY: 0,
    chill: 0,
    perfects: [],
    isUnkillable: false,
    isSummoned: false,
    isInert: false,
    memory: start.memory,
  };
  world.enemies.push(settleFields("enemy", enemy));
  run.grid.add(enemy);
  const t = tickToMs(tick);
  run.emit({ type: "spawn", t, id: enemy.id, kind, x, y });
  run.emit({ type: "state", t, id: enemy.id, state });
  return enemy;
}

export const spawnEnemy = (run: Run, kind: EnemyKind, at: SpawnPlace, options: SpawnOptions = {}): Enemy =>
  run.content.enemyBehavior(kind).spawn(run, kind, at, options);

/** Brings an enemy on to the floor and the ground of the one that summons it. */
export function summonEnemy(run: Run, summoner: Enemy, kind: EnemyKind, { x, y }: Point): Enemy {
  const { floorZ, ground } = summoner;
  const enemy = spawnEnemy(run, kind, { x, y, floorZ }, { ground });
  enemy.isSummoned = true;
  enemy.isUnkillable = summoner.isUnkillable;
  return enemy;
}

/** An enemy that stands still and does nothing. */
export function addPracticeTarget(run: Run, kind: EnemyKind, at: SpawnPlace): Enemy {
  const enemy = addEnemy(run, kind, at, { state: "hold", memory: undefined });
  enemy.isInert = true;
  return enemy;
}
