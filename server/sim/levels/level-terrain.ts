import { rectOf, valueOf, type LevelLayout } from "../../../shared/levels/level-layout.ts";
import type { Level } from "../../../shared/levels/level.ts";
import { isBroken } from "../../../shared/space/breakables.ts";
import { terrainOf } from "../../../shared/space/terrain.ts";
import type { Run } from "../state/run.ts";

/**
 * Sets the world's terrain to the level's, with the walls of its unbroken breakables, the barriers that are closed at
 * this stage, and a gate that is not open.
 */
export function updateTerrain({ world, rules }: Run, level: Level, { terrain }: LevelLayout, stage: number): void {
  const { top, bottom } = terrain;
  const goalsLeft = level.stages.slice(stage).map(({ goal }) => goal);
  const closed = (level.terrain.barriers ?? []).filter(({ until }) => goalsLeft.includes(until));
  const barriers = closed.map(({ x }) => valueOf(x, level, rules));
  const gates = world.gate && world.gate.state !== "open" ? [world.gate.x] : [];
  const bars = [...barriers, ...gates].map((x) => ({ left: x, right: x, top, bottom }));
  const whole = (level.breakables ?? []).filter(({ id }) => !isBroken(world.terrain, id));
  const walls = whole.flatMap(({ walls = [] }) => walls.map((wall) => rectOf(wall, level, rules)));
  const features = world.terrain.features ?? terrain.features;
  world.terrain = terrainOf(terrain, [...terrain.cover, ...walls, ...bars], features && { ...features, barriers });
}
