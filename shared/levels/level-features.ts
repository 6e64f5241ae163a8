import type { TerrainFeatures } from "../protocol/features.ts";
import { LONG_AGO } from "../time/ticks.ts";
import type { Level, Quantity } from "./level.ts";

const DEFAULT_CYCLE_BEATS = 8;

/** A level's features as a run starts, or undefined for plain ground. `value` gives a named number. */
export function featuresOfLevel(
  { terrain, breakables = [] }: Level,
  value: (quantity: Quantity) => number,
): TerrainFeatures | undefined {
  const { platforms = [], pits = [], barriers = [], currents = [] } = terrain;
  if (platforms.length + pits.length + barriers.length + currents.length + breakables.length === 0) return undefined;
  return {
    platforms: platforms.map((platform) => ({
      left: value(platform.left),
      right: value(platform.right),
      z: value(platform.z),
      solid: platform.solid ?? false,
      era: platform.era,
      rise: value(platform.rise ?? 0),
      cycleBeats: value(platform.cycleBeats ?? DEFAULT_CYCLE_BEATS),
      offsetBeats: value(platform.offsetBeats ?? 0),
    })),
    pits: pits.map(({ left, right }) => ({ left: value(left), right: value(right) })),
    currents: currents.map((current) => ({
      left: value(current.left),
      right: value(current.right),
      top: value(current.top ?? terrain.top),
      bottom: value(current.bottom ?? terrain.bottom),
      z: value(current.z ?? 0),
      speedX: current.speedX ?? 0,
      speedY: current.speedY ?? 0,
      pattern: current.pattern ?? [1],
      era: current.era,
      look: current.look ?? "belt",
    })),
    barriers: barriers.map(({ x }) => value(x)),
    breakables: [],
    rubble: [],
    era: "past",
    eraTick: LONG_AGO,
    priorEraTicks: [],
  };
}
