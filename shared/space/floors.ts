import type { Platform, Span, TerrainFeatures } from "../protocol/features.ts";
import type { Phase } from "../protocol/names.ts";
import type { Flight } from "../protocol/attacks.ts";
import { otherPhase } from "../rules/strength.ts";
import type { TempoMap } from "../time/tempo-map.ts";
import { clamp } from "./geometry.ts";
import { SpanIndex } from "./span-index.ts";

/** A body walks up or down so far with no jump, in px. */
export const STEP_HEIGHT = 16;
/** A body has fallen into a pit once it is so far below the ground, in px. */
export const PIT_DEPTH = 220;
/** Heroes and enemies whose floors are further apart than this do not aim at each other, in px. */
export const FIGHT_HEIGHT = 200;
/** The ground runs on to here, which is past the end of any lane. In px. */
const GROUND_END = 1_000_000;

export function eraAt({ era, eraTick, priorEraTicks }: TerrainFeatures, tick: number): Phase {
  if (tick >= eraTick) return era;
  const laterChanges = priorEraTicks.filter((each) => each > tick).length;
  return laterChanges % 2 === 0 ? otherPhase(era) : era;
}

export const isLift = ({ rise }: Platform): boolean => rise > 0;

export const standsIn = (floor: Platform, era: Phase): boolean => !floor.era || floor.era === era || isLift(floor);

/** A bridge is any floor to walk on that only one era has. */
export const isBridge = (floor: Platform): boolean => floor.era !== undefined && !floor.solid && !isLift(floor);

/** The bridge at this place, whether or not it stands just now. */
export const bridgeAt = ({ platforms }: TerrainFeatures, x: number, z: number): Platform | undefined =>
  platforms.find((floor) => isBridge(floor) && floor.z === z && x > floor.left && x < floor.right);

/** The height of a floor at a tick, which may be fractional. */
export function floorHeightAt(floor: Platform, features: TerrainFeatures, tempo: TempoMap, tick: number): number {
  if (!isLift(floor)) return floor.z;
  const { z, rise, cycleBeats, offsetBeats, era } = floor;
  const cycles = (tempo.beatAtTick(tick) - offsetBeats) / cycleBeats;
  const cycle = Math.floor(cycles);
  if (era && eraAt(features, tempo.tickOf(offsetBeats + (cycle + 0.25) * cycleBeats)) !== era) return z;
  const quarters = 4 * (cycles - cycle);
  const share = clamp(Math.min(quarters - 1, 4 - quarters), 0, 1);
  return z + rise * share * share * (3 - 2 * share);
}

const floorIndexes = new WeakMap<readonly Platform[], SpanIndex<Platform>>();

function indexOf({ platforms, pits }: TerrainFeatures): SpanIndex<Platform> {
  const known = floorIndexes.get(platforms);
  if (known) return known;
  const sorted = pits.toSorted((a, b) => a.left - b.left);
  const ground = [-GROUND_END, ...sorted.map(({ right }) => right)].map((left, index) => {
    const right = sorted[index]?.left ?? GROUND_END;
    return { left, right, z: 0, solid: true, era: undefined, rise: 0, cycleBeats: 0, offsetBeats: 0 };
  });
  const index = new SpanIndex([...ground, ...platforms]);
  floorIndexes.set(platforms, index);
  return index;
}

/** The ground between the pits, as solid floors, and then the platforms. It has those of both eras. */
export const floorsOf = (features: TerrainFeatures): readonly Platform[] => indexOf(features).all;

/** Those of them that are within `reach` of `x`, and perhaps some more. */
export const floorsNear = (features: TerrainFeatures, x: number, reach: number): readonly Platform[] =>
  indexOf(features).near(x, reach);

/**
 * The height of the highest floor at `x` that is not above `z`, or of a block that holds that place. It is undefined
 * over a pit. Lifts are left out, because only heroes ride them.
 */
export function floorBelow(features: TerrainFeatures, era: Phase, x: number, z: number): number | undefined {
  let highest: number | undefined;
  for (const floor of floorsNear(features, x, 0)) {
    if (x < floor.left || x > floor.right || isLift(floor) || !standsIn(floor, era)) continue;
    if ((floor.solid || floor.z <= z) && floor.z > (highest ?? -Infinity)) highest = floor.z;
  }
  return highest;
}

/** How far a body of this radius can walk from `x` at the height `z`, between edges and walls. */
export function walkableSpan(features: TerrainFeatures, era: Phase, x: number, z: number, radius: number): Span {
  const floors = floorsOf(features).filter((floor) => !isLift(floor) && standsIn(floor, era));
  const level = floors.filter((floor) => floor.z === z);
  let [left, right] = [x, x];
  for (let isGrowing = true; isGrowing;) {
    const width = right - left;
    for (const floor of level) {
      if (floor.left > right || floor.right < left) continue;
      left = Math.min(left, floor.left);
      right = Math.max(right, floor.right);
    }
    isGrowing = right - left > width;
  }
  for (const wall of floors) {
    if (!wall.solid || wall.z <= z) continue;
    if (wall.left >= x) right = Math.min(right, Math.max(x, wall.left - radius));
    else left = Math.max(left, Math.min(x, wall.right + radius));
  }
  return { left, right };
}

/** The flight, cut short at the first block in its way. Shots that fan out or go both ways are left whole. */
export function flightUpToWalls(flight: Flight, features: TerrainFeatures | undefined): Flight {
  if (!features || flight.shape !== "shots" || flight.turnCos !== 1 || flight.dirX === 0) return flight;
  const era = eraAt(features, flight.launchTick);
  let { range } = flight;
  for (const wall of features.platforms) {
    const distance = ((flight.dirX > 0 ? wall.left : wall.right) - flight.x) / flight.dirX;
    if (!wall.solid || !standsIn(wall, era) || distance < 0 || distance >= range) continue;
    if (flight.z + flight.climb * distance < wall.z) range = distance;
  }
  return range === flight.range ? flight : { ...flight, range };
}
