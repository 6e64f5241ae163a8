import type { Level, LevelStage } from "../../../shared/levels/level.ts";
import type { Run } from "../state/run.ts";

/** In a practice level, heroes heal fully in so many beats. */
const HEALING_BEATS = 20;

/** A practice opponent that is spent is made whole again, and in a practice level nobody can fall. */
export function refill(run: Run, level: Level, stage: LevelStage | undefined): void {
  const { heroes, enemies } = run.world;
  if (stage?.refillsAmmo) for (const hero of heroes) hero.ammo = hero.magazine;
  for (const enemy of enemies) if (enemy.isUnkillable && enemy.hp <= 1) enemy.hp = enemy.maxHp;
  if (!level.practice) return;
  for (const hero of heroes) {
    hero.minHp = 1;
    hero.hp = Math.min(hero.maxHp, hero.hp + hero.maxHp / HEALING_BEATS);
  }
}
