import type { TerrainFeatures } from "../protocol/features.ts";
import { LONG_AGO } from "../time/ticks.ts";
import type { Level, Quantity } from "./level.ts";

const DEFAULT_CYCLE_BEATS = 8;

/** A level's features as a run starts, or undefined for plain ground. `value` gives a named number. */
export function featuresOfLevel(
  { terrain, breakables = [] }: Level,
  value: (quantity: Quantity) => number,
): TerrainFeatures | undefined {
  const { platforms = [], pits = [], barriers = [] } = terrain;
  if (platforms.length + pits.length + barriers.length + breakables.length === 0) return undefined;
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
    barriers: barriers.map(({ x }) => value(x)),
    breakables: [],
    rubble: [],
    era: "past",
    eraTick: LONG_AGO,
    priorEraTicks: [],
  };
}
