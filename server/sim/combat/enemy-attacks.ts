import { connectDelay } from "../../../shared/beat/grading.ts";
import { beatOf, LONG_AGO, MAX_LAG_TICKS, NEVER, tickToMs } from "../../../shared/beat/time.ts";
import { isDashing, isStanding } from "../../../shared/hero/status.ts";
import type { BlowMove, EnemyMove, Level1Move, ShotMove } from "../../../shared/protocol/names.ts";
import type { BlowView } from "../../../shared/protocol/view.ts";
import { enemyDamage, exactDamage, strengthIn } from "../../../shared/rules/strength.ts";
import { blowCovers, dashedOutOf } from "../../../shared/space/blow.ts";
import { enemyFlight } from "../../../shared/space/enemy-flight.ts";
import { blankShot, isSpent, placeShot, shotTouches } from "../../../shared/space/flight.ts";
import { isHeading, lengthOf } from "../../../shared/space/geometry.ts";
import { isCoverBetween } from "../../../shared/space/terrain.ts";
import { nextId, type Enemy, type Harm, type Hero, type Run, type Volley } from "../world.ts";
import type { CombatResolver } from "./combat-resolver.ts";
import { addVolley, spendShot } from "./volleys.ts";

export type BlowShape = Pick<BlowView, "shape" | "reach" | "halfWidth" | "height">;

/** What a move deals if it is snapshotted now. */
export type Force = Pick<Harm, "damage" | "share">;

export const level1Force = ({ rules, world }: Run, move: Level1Move, factor = 1): Force => ({
  damage: enemyDamage(rules, move, world.phase) * factor,
  share: 0,
});

/** Fixes an attack's damage and its right to interrupt. No later flip changes either. */
function snapshot(run: Run, enemy: Enemy, move: EnemyMove, { damage, share }: Force): Harm {
  const { world, rules } = run;
  const strength = strengthIn(enemy, world.phase);
  const interrupts = strength !== "weak";
  const knockback = interrupts ? rules.enemies[enemy.kind].knockback : 0;
  run.emit({ type: "attack", t: tickToMs(world.tick), id: enemy.id, move, strength });
  return { source: enemy.id, move, damage: exactDamage(damage), share, interrupts, knockback, strength };
}

/** At the start of the enemy's wind-up. */
export function raiseBlow(run: Run, enemy: Enemy, move: BlowMove, force: Force, blowShape: BlowShape): void {
  const { shape, reach, halfWidth, height } = blowShape;
  const harm = snapshot(run, enemy, move, force);
  run.world.blows.push({
    id: nextId(run.world),
    source: enemy.id,
    move,
    strength: harm.strength,
    x: enemy.x,
    y: enemy.y,
    dirX: enemy.faceX,
    dirY: enemy.faceY,
    shape,
    reach,
    halfWidth,
    height,
    startTick: enemy.actTick,
    landTick: enemy.actEndTick,
    cancelTick: NEVER,
    harm,
  });
}

/** At the end of the enemy's wind-up. */
export function launchShots(run: Run, enemy: Enemy, move: ShotMove, force: Force): void {
  addVolley(
    run.world,
    enemyFlight(enemy, move, run.rules),
    enemy.id,
    move,
    snapshot(run, enemy, move, force),
    undefined,
  );
}

/** Calls off whatever had not connected or left by `tick`, which may be on a trailing timeline. */
export function cancelAttacksOf({ world, rules }: Run, enemy: Enemy, tick: number): void {
  for (const blow of world.blows) {
    if (blow.source === enemy.id && tick <= blow.landTick + connectDelay(rules)) {
      blow.cancelTick = Math.min(blow.cancelTick, tick);
    }
  }
  if (tick > (world.launchTicks.get(enemy.id) ?? LONG_AGO)) return;
  for (const volley of world.volleys) {
    if (volley.source !== enemy.id || tick > volley.launchTick) continue;
    for (let index = 0; index < volley.count; index++) spendShot(volley, index, LONG_AGO);
  }
}

/** Forgets the attacks and pickups that no hero's timeline can still meet. */
export function dropPastAttacks({ world, rules }: Run): void {
  const oldestTick = world.tick - MAX_LAG_TICKS;
  world.blows = world.blows.filter((blow) => blow.landTick + connectDelay(rules) >= oldestTick);
  world.volleys = world.volleys.filter((volley) => volley.endTick >= oldestTick);
  for (const [id, tick] of world.launchTicks) if (tick < oldestTick) world.launchTicks.delete(id);
  if (world.pickups.length > 0) world.pickups = world.pickups.filter((pickup) => pickup.endTick >= oldestTick);
  if (world.fields.length > 0) world.fields = world.fields.filter((field) => field.endTick >= oldestTick);
}

const canBeHit = (hero: Hero): boolean => isStanding(hero) && hero.tick >= hero.graceTick;

export function meetBlows(run: Run, combat: CombatResolver, hero: Hero): void {
  const landTick = hero.tick - connectDelay(run.rules);
  for (const blow of run.world.blows) {
    if (blow.landTick !== landTick || blow.cancelTick !== NEVER || !canBeHit(hero)) continue;
    if (isDashing(hero, run.rules)) {
      if (blowCovers(blow, hero) || dashedOutOf(blow, hero)) {
        run.emit({ type: "dodge", t: tickToMs(hero.tick), id: hero.id, move: blow.move });
      }
    } else if (hero.blowBeat !== beatOf(landTick) && blowCovers(blow, hero)) {
      hero.blowBeat = beatOf(landTick);
      const distance = lengthOf(hero.x - blow.x, hero.y - blow.y);
      if (blow.shape === "box" || !isHeading(distance)) combat.hitHero(hero, blow.harm, blow.dirX, blow.dirY);
      else combat.hitHero(hero, blow.harm, (hero.x - blow.x) / distance, (hero.y - blow.y) / distance);
    }
  }
}

const shot = blankShot();

const ALL_SHOTS = -1;

/** A hero meets each shot once: one that was dashed through cannot hit as the dash ends. */
export function meetShots(run: Run, combat: CombatResolver, hero: Hero, volley: Volley, harm: Harm): void {
  // The answer to a special is a dash on its beat. This one leaves no side to dash to, so that dash evades all of it.
  if (volley.move === "twoWay" && hero.tick === volley.launchTick && isDashing(hero, run.rules)) {
    volley.met[hero.id] = ALL_SHOTS;
    run.emit({ type: "dodge", t: tickToMs(hero.tick), id: hero.id, move: volley.move });
  }
  for (let index = 0; index < volley.count; index++) {
    if (!placeShot(volley, index, hero.tick, shot) || !shotTouches(volley, shot, hero, run.rules.hero, 0)) continue;
    const met = volley.met[hero.id] ?? 0;
    if (isSpent(met, index) || hero.tick >= (volley.spentTicks[index] ?? NEVER)) continue;
    if (!canBeHit(hero) || isCoverBetween(volley, shot, run.world.terrain)) continue;
    volley.met[hero.id] = met | (1 << index);
    if (isDashing(hero, run.rules)) {
      if (met === 0) run.emit({ type: "dodge", t: tickToMs(hero.tick), id: hero.id, move: volley.move as ShotMove });
    } else {
      if (harm.strength !== "boss") spendShot(volley, index, hero.tick);
      combat.hitHero(hero, harm, shot.dirX, shot.dirY);
    }
  }
}
