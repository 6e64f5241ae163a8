import { isWindUp, type EnemyMove } from "../../../shared/protocol/names.ts";
import { floorBelow } from "../../../shared/space/floors.ts";
import { addHitbox, definedDamage, launchShots, type HitboxShape, type MoveDamage } from "../combat/enemy-attacks.ts";
import type { Run } from "../state/run.ts";
import type { Enemy, Hero } from "../state/world.ts";
import { release } from "./actions.ts";

// For the moves that an enemy's own definition lists.

/** Call this on each beat. It releases the move whose wind-up ends now, with its shots if it has any. */
export function releaseDueMove(run: Run, enemy: Enemy): void {
  const { kind, actEndTick } = enemy;
  const move: EnemyMove = enemy.act;
  if (!isWindUp(move) || run.world.tick < actEndTick) return;
  if (run.content.enemies.get(kind).moves?.[move]?.type === "shot")
    launchShots(run, enemy, definedDamage(run, enemy, move));
  release(run, enemy, move);
}

/** Call this as a wind-up starts. It marks a ring where the hero stands, across any gap and on any floor. */
export function markUnder(
  run: Run,
  enemy: Enemy,
  hero: Hero,
  attack: MoveDamage,
  { reach, height }: Pick<HitboxShape, "reach" | "height">,
): void {
  const { features } = run.world.terrain;
  const z = (features && floorBelow(features, features.era, hero.x, hero.floorZ)) ?? hero.floorZ;
  addHitbox(run, enemy, attack, { shape: "ring", reach, height, halfWidth: reach, at: { x: hero.x, y: hero.y, z } });
}
