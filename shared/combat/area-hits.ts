import type { AttackTiming, EnemyBody, HeroState } from "../hero/context.ts";
import { extraRadius } from "../hero/melee.ts";
import type { Flight } from "../protocol/attacks.ts";
import type { Position } from "../protocol/space.ts";
import { lengthOf } from "../space/geometry.ts";
import { REACH_BEHIND } from "../space/hitbox.ts";
import { isCoverBetween } from "../space/terrain.ts";
import type { CombatContext, LiveVolley } from "./context.ts";
import { hitWithShot, tryBlock } from "./hits-on-enemies.ts";

const position = { x: 0, y: 0, z: 0 };

function covers(area: Flight, at: Position, enemy: EnemyBody): boolean {
  const [dx, dy] = [at.x - area.x, at.y - area.y];
  const body = enemy.radius + extraRadius(enemy);
  const along = area.shape === "ray" ? dx * area.dirX + dy * area.dirY : 0;
  const z = area.z + area.climb * along;
  if (z + area.halfHeight < at.z || z - area.halfHeight > at.z + enemy.height) return false;
  if (area.shape === "blast") return lengthOf(dx, dy) <= area.radius + body;
  const aside = Math.abs(dx * area.dirY - dy * area.dirX);
  return along >= -REACH_BEHIND && along <= area.range + body && aside <= area.radius + body;
}

/** A hero's ray or blast hits every enemy in it as it is made, except through cover. */
export function landArea(hero: HeroState, volley: LiveVolley, timing: AttackTiming, context: CombatContext): void {
  if (hero.tick !== volley.launchTick) return;
  let isFirst = true;
  for (const enemy of context.enemies) {
    if (!context.locate(enemy, hero.tick, position) || !covers(volley, position, enemy)) continue;
    if (isCoverBetween(volley, position, context.terrain) || tryBlock(hero, enemy, "shoot", context)) continue;
    hitWithShot(hero, enemy, { timing, volley, isFirstOnEnemy: true, isFirst }, context);
    isFirst = false;
  }
}
