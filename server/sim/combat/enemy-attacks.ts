import { connectDelay } from "../../../shared/time/grading.ts";
import { beatOf, LONG_AGO, MAX_LAG_TICKS, NEVER, tickToMs } from "../../../shared/time/ticks.ts";
import { isDashing, isStanding } from "../../../shared/hero/status.ts";
import type { MeleeMove, EnemyMove, Level1Move, ShotMove } from "../../../shared/protocol/names.ts";
import type { MeleeHitboxView } from "../../../shared/protocol/view.ts";
import { enemyDamage, exactDamage, strengthIn } from "../../../shared/rules/strength.ts";
import { hitboxCovers, dashedOutOf } from "../../../shared/space/hitbox.ts";
import { enemyFlight, type PlannedShot } from "../../../shared/space/enemy-flight.ts";
import { blankShot, isSpent } from "../../../shared/space/flight.ts";
import { isDirection, lengthOf } from "../../../shared/space/geometry.ts";
import { endsOnHit, mayReach, touchesHero } from "../../../shared/space/shot-contact.ts";
import { nextId, type Enemy, type DamageSpec, type Hero, type Run, type Volley } from "../world.ts";
import type { CombatResolver } from "./combat-resolver.ts";
import { addVolley, spendShot } from "./volleys.ts";

export type BlowShape = Pick<MeleeHitboxView, "shape" | "reach" | "halfWidth" | "height">;

/** What a move deals if it is snapshotted now. */
export type Force = Pick<DamageSpec, "damage" | "share">;

export const level1Force = ({ rules, world }: Run, move: Level1Move, factor = 1): Force => ({
  damage: enemyDamage(rules, move, world.phase) * factor,
  share: 0,
});

/** Fixes an attack's damage and its right to interrupt. No later flip changes either. */
export function snapshot(run: Run, enemy: Enemy, move: EnemyMove, { damage, share }: Force): DamageSpec {
  const { world, rules } = run;
  const strength = strengthIn(enemy, world.phase);
  const interrupts = enemy.kind === "warden" ? move === "lunge" : strength !== "weak";
  const knockback = interrupts ? rules.enemies[enemy.kind].knockback : 0;
  run.emit({ type: "attack", t: tickToMs(world.tick), id: enemy.id, move, strength });
  return { source: enemy.id, move, damage: exactDamage(damage), share, interrupts, knockback, strength };
}

/** At the start of the enemy's wind-up. */
export function raiseBlow(run: Run, enemy: Enemy, move: MeleeMove, force: Force, blowShape: BlowShape): void {
  const { shape, reach, halfWidth, height } = blowShape;
  const damageSpec = snapshot(run, enemy, move, force);
  run.world.hitboxes.push({
    id: nextId(run.world),
    source: enemy.id,
    move,
    strength: damageSpec.strength,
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
    damageSpec,
  });
}

/** At the end of the enemy's wind-up. */
export function launchShots(run: Run, enemy: Enemy, move: PlannedShot, force: Force): void {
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
  if (world.seekers.length > 0) {
    world.seekers = world.seekers.filter((seeker) => seeker.source !== enemy.id || tick > seeker.launchTick);
  }
  for (const hitbox of world.hitboxes) {
    if (hitbox.source === enemy.id && tick <= hitbox.landTick + connectDelay(rules)) {
      hitbox.cancelTick = Math.min(hitbox.cancelTick, tick);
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
  world.hitboxes = world.hitboxes.filter((hitbox) => hitbox.landTick + connectDelay(rules) >= oldestTick);
  world.volleys = world.volleys.filter((volley) => volley.endTick >= oldestTick);
  for (const [id, tick] of world.launchTicks) if (tick < oldestTick) world.launchTicks.delete(id);
  if (world.pickups.length > 0) world.pickups = world.pickups.filter((pickup) => pickup.endTick >= oldestTick);
  if (world.fields.length > 0) world.fields = world.fields.filter((field) => field.endTick >= oldestTick);
}

export const canBeHit = (hero: Hero): boolean => isStanding(hero) && hero.tick >= hero.graceTick;

export function meetBlows(run: Run, combat: CombatResolver, hero: Hero): void {
  const landTick = hero.tick - connectDelay(run.rules);
  for (const hitbox of run.world.hitboxes) {
    if (hitbox.landTick !== landTick || hitbox.cancelTick !== NEVER || !canBeHit(hero)) continue;
    if (isDashing(hero, run.rules)) {
      if (hitboxCovers(hitbox, hero) || dashedOutOf(hitbox, hero)) {
        run.emit({ type: "dodge", t: tickToMs(hero.tick), id: hero.id, move: hitbox.move });
      }
    } else if (hero.blowBeat !== beatOf(landTick) && hitboxCovers(hitbox, hero)) {
      hero.blowBeat = beatOf(landTick);
      const distance = lengthOf(hero.x - hitbox.x, hero.y - hitbox.y);
      if (hitbox.shape === "box" || !isDirection(distance))
        combat.hitHero(hero, hitbox.damageSpec, hitbox.dirX, hitbox.dirY);
      else combat.hitHero(hero, hitbox.damageSpec, (hero.x - hitbox.x) / distance, (hero.y - hitbox.y) / distance);
    }
  }
}

const shot = blankShot();

const ALL_SHOTS = -1;

/** A hero meets each shot once: one that was dashed through cannot hit as the dash ends. */
export function meetShots(run: Run, combat: CombatResolver, hero: Hero, volley: Volley, damageSpec: DamageSpec): void {
  // The answer to a special is a dash on its beat. This one leaves no side to dash to, so that dash evades all of it.
  if (volley.move === "twoWay" && hero.tick === volley.launchTick && isDashing(hero, run.rules)) {
    volley.met[hero.id] = ALL_SHOTS;
    run.emit({ type: "dodge", t: tickToMs(hero.tick), id: hero.id, move: volley.move });
  }
  if (!mayReach(volley, hero.tick, hero, volley.radius + run.rules.hero.radius)) return;
  const ground = { rules: run.rules, terrain: run.world.terrain };
  for (let index = 0; index < volley.count; index++) {
    if (!canBeHit(hero) || !touchesHero(volley, index, hero, ground, shot)) continue;
    const met = volley.met[hero.id] ?? 0;
    if (isSpent(met, index) || hero.tick >= (volley.spentTicks[index] ?? NEVER)) continue;
    volley.met[hero.id] = met | (1 << index);
    if (isDashing(hero, run.rules)) {
      if (met === 0) run.emit({ type: "dodge", t: tickToMs(hero.tick), id: hero.id, move: volley.move as ShotMove });
    } else {
      if (endsOnHit(volley)) spendShot(volley, index, hero.tick);
      combat.hitHero(hero, damageSpec, shot.dirX, shot.dirY);
    }
  }
}
