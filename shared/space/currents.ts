import type { Current, TerrainFeatures } from "../protocol/features.ts";
import type { Point } from "../protocol/space.ts";
import type { TempoMap } from "../time/tempo-map.ts";
import { TICKS_PER_SECOND } from "../time/ticks.ts";
import { eraAt } from "./floors.ts";
import { isInside } from "./terrain.ts";

/** A hero or an enemy. */
type Body = Point & { readonly z: number; readonly floorZ: number };

/** The factor on a current's speed at a tick. It changes only on a beat. */
export function flowOf({ pattern, era }: Current, features: TerrainFeatures, tempo: TempoMap, tick: number): number {
  if (era && eraAt(features, tick) !== era) return 0;
  return pattern[tempo.beatOf(tick) % pattern.length] ?? 0;
}

/**
 * How far the ground carries a body on this tick, in px. It is undefined for one that is in the air or on still ground.
 * Where currents overlap, the first that is running carries it.
 */
export function driftOf(body: Body, features: TerrainFeatures, tempo: TempoMap, tick: number): Point | undefined {
  if (body.z !== body.floorZ) return undefined;
  for (const current of features.currents) {
    if (current.z !== body.z || !isInside(body, current)) continue;
    const share = flowOf(current, features, tempo, tick) / TICKS_PER_SECOND;
    if (share !== 0) return { x: current.speedX * share, y: current.speedY * share };
  }
  return undefined;
}
