import type { Point, Relief, Terrain } from "../protocol/space.ts";
import { isInside, terrainOf } from "./terrain.ts";

/** The height of the floor at a place. A body of some `radius` stands on a ledge for as long as any of it is over it. */
export function floorAt(relief: Relief | undefined, { x, y }: Point, radius = 0): number {
  let highest = 0;
  for (const { left, right, top, bottom, z } of relief?.ledges ?? []) {
    if (x > left - radius && x < right + radius && y > top - radius && y < bottom + radius)
      highest = Math.max(highest, z);
  }
  return highest;
}

export const isOverPit = (relief: Relief | undefined, point: Point): boolean =>
  relief?.pits.some((pit) => isInside(point, pit)) ?? false;

type Grounds = Readonly<Record<keyof Relief | "both", Terrain>>;

/** Paths are cached by their terrain's cover, so each of these is made once. */
const grounds = new WeakMap<Terrain, Grounds>();

/** The terrain with its ledges, its pits or both as further cover. It is for moving a body, never for a line of fire. */
export function blockedBy(terrain: Terrain, blocks: keyof Grounds): Terrain {
  const { relief, cover } = terrain;
  if (!relief) return terrain;
  const known = grounds.get(terrain);
  if (known) return known[blocks];
  const ledges = relief.ledges.map(({ left, right, top, bottom }) => ({ left, right, top, bottom }));
  const made = {
    ledges: terrainOf(terrain, [...cover, ...ledges]),
    pits: terrainOf(terrain, [...cover, ...relief.pits]),
    both: terrainOf(terrain, [...cover, ...ledges, ...relief.pits]),
  };
  grounds.set(terrain, made);
  return made[blocks];
}
