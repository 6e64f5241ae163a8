import type { EnemyAttack } from "../../../shared/combat/hits-on-hero.ts";
import { damageOfMove, flightOfMove } from "../../../shared/content/enemy.ts";
import type { EnemyMove } from "../../../shared/protocol/names.ts";
import type { Flight, MeleeHitboxView, SeekerView } from "../../../shared/protocol/attacks.ts";
import type { Point, Position } from "../../../shared/protocol/space.ts";
import { enemyRules } from "../../../shared/rules/rules.ts";
import { exactDamage, strengthIn } from "../../../shared/rules/strength.ts";
import { settleFields } from "../../../shared/settle-fields.ts";
import { flightUpToWalls } from "../../../shared/space/floors.ts";
import { connectDelay } from "../../../shared/time/grading.ts";
import { LONG_AGO, MAX_LAG_TICKS, NEVER, tickToMs } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";
import { nextId, type Enemy, type Hero, type World } from "../state/world.ts";
import { addVolley, spendShot } from "./volleys.ts";

/** A move, and what it deals with every factor in it. `share` is further damage, as a share of its victim's max HP. */
export interface MoveDamage {
  readonly move: EnemyMove;
  readonly damage: number;
  readonly share?: number;
}

export type HitboxShape = Pick<MeleeHitboxView, "shape" | "reach" | "halfWidth" | "height"> & {
  /** Its place and floor, if those are not its maker's. */
  readonly at?: Position;
  /** Its times, if those are not of its maker's wind-up. */
  readonly startTick?: number;
  readonly landTick?: number;
};

/** What the definition of the enemy's move says that it deals just now. */
export function definedDamage({ world, rules, content }: Run, enemy: Enemy, move: EnemyMove): MoveDamage {
  const damage = damageOfMove(content.enemies.get(enemy.kind), move, world.phase, rules, enemy);
  if (damage === undefined) throw new Error(`The definition of ${enemy.kind} gives no damage for ${move}`);
  return { move, damage };
}

/** Fixes an attack's damage and its right to interrupt. No later flip changes either. */
function snapshotAttack(run: Run, enemy: Enemy, { move, damage, share = 0 }: MoveDamage): EnemyAttack {
  const { world, rules, content } = run;
  const strength = strengthIn(enemy, world.phase);
  const interrupts = content.enemies.get(enemy.kind).interruptsWith?.includes(move) ?? strength !== "weak";
  const knockback = interrupts ? enemyRules(rules, enemy.kind).knockback : 0;
  run.emit({ type: "attack", t: tickToMs(world.tick), id: enemy.id, move, strength });
  return {
    source: enemy.id,
    move,
    strength,
    damageSpec: { damage: exactDamage(damage), share, interrupts, knockback },
  };
}

/** Call this as the enemy's wind-up starts. The hitbox points the way that the enemy faces, unless it is given a way. */
export function addHitbox(run: Run, enemy: Enemy, attack: MoveDamage, area: HitboxShape, way?: Point): void {
  const { source, move, strength, damageSpec } = snapshotAttack(run, enemy, attack);
  const hitbox = {
    id: nextId(run.world),
    source,
    move,
    strength,
    x: area.at?.x ?? enemy.x,
    y: area.at?.y ?? enemy.y,
    z: area.at?.z ?? enemy.floorZ,
    dirX: way?.x ?? enemy.faceX,
    dirY: way?.y ?? enemy.faceY,
    shape: area.shape,
    reach: area.reach,
    halfWidth: area.halfWidth,
    height: area.height,
    startTick: area.startTick ?? enemy.actTick,
    landTick: area.landTick ?? enemy.actEndTick,
    cancelTick: NEVER,
    damageSpec,
  };
  run.world.hitboxes.push(settleFields("hitbox", hitbox));
}

/** Call this as the enemy's wind-up ends. A `flight`'s height is from the enemy's floor. The default is the move's own. */
export function launchShots(run: Run, enemy: Enemy, attack: MoveDamage, flight?: Flight): void {
  const raised = flight && enemy.floorZ !== 0 ? { ...flight, z: flight.z + enemy.floorZ } : flight;
  const shots = raised ?? flightOfMove(run.content.enemies.get(enemy.kind), attack.move, enemy, run.rules);
  if (!shots) throw new Error(`The definition of ${enemy.kind} gives no flight for ${attack.move}`);
  addVolley(run.world, flightUpToWalls(shots, run.world.terrain.features), snapshotAttack(run, enemy, attack));
  enemy.launchTick = Math.max(enemy.launchTick, shots.launchTick);
}

type SeekerFigures = Pick<SeekerView, "speed" | "radius" | "turnRate"> & { readonly beats: number };

/** Call this on a beat. Like any shot, a seeker leaves as the Good window closes. */
export function launchSeeker(
  run: Run,
  enemy: Enemy,
  attack: MoveDamage,
  { target, heading }: { readonly target: Hero; readonly heading: Point },
  { speed, radius, turnRate, beats }: SeekerFigures,
): void {
  const { world, rules, tempo } = run;
  const launchTick = world.tick + connectDelay(rules);
  const { source, move, strength, damageSpec } = snapshotAttack(run, enemy, attack);
  world.seekers.push({
    source,
    move,
    strength,
    damageSpec,
    id: nextId(world),
    target: target.id,
    x: enemy.x,
    y: enemy.y,
    dirX: heading.x,
    dirY: heading.y,
    speed,
    radius,
    turnRate,
    launchTick,
    endTick: tempo.tickAfter(launchTick, beats),
    dodgedTick: LONG_AGO,
  });
}

/** Calls off the enemy's attacks that had not connected or left by `tick`, which may be on a trailing timeline. */
export function cancelAttacksOf({ world, rules }: Run, enemy: Enemy, tick: number): void {
  if (world.calls.length > 0) world.calls = world.calls.filter(({ source }) => source !== enemy.id);
  if (world.seekers.length > 0) {
    world.seekers = world.seekers.filter((seeker) => seeker.source !== enemy.id || tick > seeker.launchTick);
  }
  for (const hitbox of world.hitboxes) {
    if (hitbox.source === enemy.id && tick <= hitbox.landTick + connectDelay(rules)) {
      hitbox.cancelTick = Math.min(hitbox.cancelTick, tick);
    }
  }
  if (tick > enemy.launchTick) return;
  for (const volley of world.volleys) {
    if (volley.source !== enemy.id || tick > volley.launchTick) continue;
    for (let index = 0; index < volley.count; index++) spendShot(volley, index, LONG_AGO);
  }
}

/** Takes away every enemy attack. A hero whose timeline trails is spared a little early, and never hit late. */
export function clearAttacks(world: World): void {
  world.hitboxes = [];
  world.seekers = [];
  world.calls = [];
  world.volleys = world.volleys.filter((volley) => !volley.damageSpec);
}

/** Forgets the attacks and pickups that no hero's timeline can still meet. */
export function dropPastAttacks({ world, rules }: Run): void {
  const oldestTick = world.tick - MAX_LAG_TICKS;
  const { hitboxes, volleys, pickups, fields } = world;
  const oldestLandTick = oldestTick - connectDelay(rules);
  if (hitboxes.length > 0) world.hitboxes = hitboxes.filter((hitbox) => hitbox.landTick >= oldestLandTick);
  if (volleys.length > 0) world.volleys = volleys.filter((volley) => volley.endTick >= oldestTick);
  if (pickups.length > 0) world.pickups = pickups.filter((pickup) => pickup.endTick >= oldestTick);
  if (fields.length > 0) world.fields = fields.filter((field) => field.endTick >= oldestTick);
}
