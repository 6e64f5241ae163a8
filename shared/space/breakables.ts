import type { TerrainFeatures } from "../protocol/features.ts";
import type { Point, Rect, Terrain } from "../protocol/space.ts";
import { eraAt } from "./floors.ts";
import type { Mutable } from "./geometry.ts";
import { moveBody, terrainOf } from "./terrain.ts";

const NONE: readonly Rect[] = [];

export const isBreakable = ({ features }: Terrain, enemyId: number): boolean =>
  features?.breakables.some((each) => each.enemyId === enemyId) ?? false;

export const isBroken = ({ features }: Terrain, id: string): boolean =>
  features?.breakables.some((each) => each.id === id && each.isBroken) ?? false;

/** The rubble that is in a hero's way at this tick. It lies only on the Past's ground. */
export const rubbleAt = (features: TerrainFeatures | undefined, tick: number): readonly Rect[] =>
  features && features.rubble.length > 0 && eraAt(features, tick) === "past" ? features.rubble : NONE;

/** Undoes as much of a body's move from (fromX, fromY) as went into rubble. */
export function stopAtRubble(
  body: Mutable<Point>,
  fromX: number,
  fromY: number,
  radius: number,
  terrain: Terrain,
  tick: number,
): void {
  const rubble = rubbleAt(terrain.features, tick);
  if (rubble.length === 0) return;
  const stopped = { x: fromX, y: fromY };
  const [dx, dy] = [body.x - fromX, body.y - fromY];
  moveBody(stopped, dx, dy, radius, terrainOf(terrain, rubble));
  if (stopped.x !== fromX + dx) body.x = stopped.x;
  if (stopped.y !== fromY + dy) body.y = stopped.y;
}
