import type { EnemyView, HeroView } from "../../shared/protocol/actors.ts";
import type { Point } from "../../shared/protocol/space.ts";
import { distanceBetween, isOnScreen } from "../../shared/space/geometry.ts";
import { isCoverBetween } from "../../shared/space/terrain.ts";
import { MAX_LAG_TICKS } from "../../shared/time/ticks.ts";
import { isAwake } from "../bots/perception.ts";
import type { Simulation } from "../sim/simulation.ts";
import { isHittableAt, positionAt } from "../sim/world/position-history.ts";

/** An enemy, and where it stood on the hero's screen. */
export interface SeenEnemy extends Point {
  readonly enemy: EnemyView;
  /** It stands still or walks a straight segment, so where it will be is no guess. */
  readonly isSteady: boolean;
}

/** The enemies that a hero could shoot at on its own `tick`, the nearest first. */
export function seenEnemies({ state, spec }: Simulation, hero: HeroView, tick: number): SeenEnemy[] {
  const { world } = state;
  const [now, before] = [
    { x: 0, y: 0, z: 0 },
    { x: 0, y: 0, z: 0 },
  ];
  const seen: SeenEnemy[] = [];
  for (const enemy of world.enemies) {
    if (!isAwake(enemy) || !isHittableAt(enemy, tick)) continue;
    positionAt(enemy, tick, now);
    if (distanceBetween(hero, now) > hero.stats.gun.range || !isOnScreen(now, hero, spec.rules)) continue;
    if (isCoverBetween(hero, now, world.terrain)) continue;
    if (!enemy.segment) positionAt(enemy, Math.max(0, world.tick - MAX_LAG_TICKS), before);
    seen.push({ enemy, x: now.x, y: now.y, isSteady: !!enemy.segment || distanceBetween(now, before) < 1 });
  }
  return seen.sort((a, b) => distanceBetween(hero, a) - distanceBetween(hero, b));
}
