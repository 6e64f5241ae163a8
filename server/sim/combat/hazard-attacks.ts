import type { HazardArea } from "../../../shared/levels/hazards.ts";
import type { EnemyMove } from "../../../shared/protocol/names.ts";
import { attackRules } from "../../../shared/rules/rules.ts";
import { damageTakenFactor, exactDamage, strengthIn } from "../../../shared/rules/strength.ts";
import { settleFields } from "../../../shared/settle-fields.ts";
import { hitboxCovers, REACH_BEHIND } from "../../../shared/space/hitbox.ts";
import { NEVER } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";
import { nextId, type MeleeHitbox } from "../state/world.ts";
import { killEnemy, takeHp } from "./kill-enemy.ts";

/**
 * Marks an area that the attack will strike on `landBeat`, and returns the hitbox's id. The hitbox has no maker, so it
 * names itself as its source, and it is drawn, dodged and predicted as any other is.
 */
export function markHazard(run: Run, move: EnemyMove, area: HazardArea, landBeat: number): number {
  const { world, rules, tempo } = run;
  const { damage, height = 0, knockback = 0 } = attackRules(rules, move);
  const { left, right, top, bottom, z, dirX } = area;
  const id = nextId(world);
  const hitbox: MeleeHitbox = {
    id,
    source: id,
    move,
    strength: "boss",
    x: dirX > 0 ? left + REACH_BEHIND : right - REACH_BEHIND,
    y: (top + bottom) / 2,
    z,
    dirX,
    dirY: 0,
    shape: "box",
    reach: right - left - REACH_BEHIND,
    halfWidth: (bottom - top) / 2,
    height,
    startTick: world.tick,
    landTick: tempo.tickOf(landBeat),
    cancelTick: NEVER,
    damageSpec: {
      damage: exactDamage(damage * run.content.attackFactor(rules)),
      share: 0,
      interrupts: knockback > 0,
      knockback,
    },
  };
  world.hitboxes.push(settleFields("hitbox", hitbox));
  return id;
}

/** Call this as a hazard's hitbox lands. It spares bosses, and any enemy that cannot be hit just now. */
export function hurtEnemiesUnder(run: Run, hitbox: MeleeHitbox): void {
  const { world, rules, content } = run;
  const { source, move } = hitbox;
  const { tick } = world;
  const { enemyDamage = 0 } = attackRules(rules, move);
  for (const enemy of world.enemies) {
    const isSpared = tick < enemy.invulnerableTick || content.enemies.get(enemy.kind).rank === "boss";
    if (isSpared || enemy.hp <= 0 || !hitboxCovers(hitbox, enemy)) continue;
    const strength = strengthIn(enemy, world.phase);
    const damage = exactDamage(enemyDamage * damageTakenFactor(rules, strength));
    takeHp(run, enemy, { source, move, damage, strength }, tick);
    if (enemy.hp <= 0) killEnemy(run, enemy, tick);
  }
}
