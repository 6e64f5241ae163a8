import { needsFloor } from "../../../shared/content/enemy.ts";
import type { TerrainFeatures } from "../../../shared/protocol/features.ts";
import { eraAt, floorBelow, PIT_DEPTH, walkableSpan } from "../../../shared/space/floors.ts";
import { terrainOf } from "../../../shared/space/terrain.ts";
import { NEVER } from "../../../shared/time/ticks.ts";
import { cancelAttacksOf } from "../combat/enemy-attacks.ts";
import { killEnemy } from "../combat/kill-enemy.ts";
import type { Run } from "../state/run.ts";
import type { Enemy } from "../state/world.ts";
import { setAct, stop } from "./actions.ts";

// An enemy keeps to the stretch of floor that it stands on, and falls if that goes. Bosses and flyers need no floor.

/** In px per tick per tick, which is about a hero's. */
const GRAVITY = 0.76;

function setFloor(enemy: Enemy, floorZ: number): void {
  enemy.z += floorZ - enemy.floorZ;
  enemy.floorZ = floorZ;
}

/** Its behaviour is not asked until it lands. */
function startFalling(run: Run, enemy: Enemy): void {
  stop(enemy);
  setAct(run, enemy, "none");
  cancelAttacksOf(run, enemy, run.world.tick);
  enemy.fallTick = run.world.tick;
  enemy.isInert = true;
}

/** Called on each beat before enemies decide. The ground changes only on a beat. */
export function checkFooting(run: Run, features: TerrainFeatures): void {
  const { terrain, enemies, tick } = run.world;
  const era = eraAt(features, tick);
  for (const enemy of enemies) {
    if (enemy.isInert || !needsFloor(run.content.enemies.get(enemy.kind))) continue;
    const floorZ = floorBelow(features, era, enemy.x, enemy.floorZ);
    if (floorZ === undefined || floorZ < enemy.floorZ) {
      startFalling(run, enemy);
      continue;
    }
    setFloor(enemy, floorZ);
    const span = walkableSpan(features, era, enemy.x, floorZ, Math.ceil(enemy.radius));
    const { left, right, top, bottom } = enemy.ground ?? terrain;
    const bounds = { left: Math.max(left, span.left), right: Math.min(right, span.right), top, bottom };
    enemy.footing = terrainOf(bounds, terrain.cover);
  }
}

/** Called on each tick. An enemy that reaches the bottom of a pit dies. */
export function stepFalls(run: Run, features: TerrainFeatures): void {
  const { enemies, tick } = run.world;
  for (const enemy of enemies) {
    if (enemy.fallTick === NEVER) continue;
    const landing = floorBelow(features, eraAt(features, tick), enemy.x, enemy.floorZ) ?? -Infinity;
    setFloor(enemy, Math.max(landing, enemy.floorZ - GRAVITY * (tick - enemy.fallTick)));
    if (enemy.floorZ <= -PIT_DEPTH) killEnemy(run, enemy, tick);
    if (enemy.floorZ > landing) continue;
    enemy.fallTick = NEVER;
    enemy.isInert = false;
    enemy.footing = terrainOf({ ...(enemy.footing ?? run.world.terrain), left: enemy.x, right: enemy.x }, []);
  }
}
