import type { Platform, TerrainFeatures } from "../../../shared/protocol/features.ts";
import type { HeroView } from "../../../shared/protocol/actors.ts";
import type { Position } from "../../../shared/protocol/space.ts";
import type { WorldView } from "../../../shared/protocol/view.ts";
import {
  eraAt,
  floorBelow,
  floorHeightAt,
  floorsOf,
  PIT_DEPTH,
  standsIn,
  STEP_HEIGHT,
} from "../../../shared/space/floors.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { onRelief } from "./on-relief.ts";

/** The same place in the picture, measured from a floor of this height. */
const from = <Thing extends Position>(floor: number, thing: Thing): Thing =>
  floor === 0 ? thing : { ...thing, y: thing.y - floor, z: thing.z - floor };

const bodyFrom = <Body extends Position & { readonly floorZ: number }>(floor: number, body: Body): Body =>
  floor === 0 ? body : { ...from(floor, body), floorZ: body.floorZ - floor };

/** The floor that a hero stands on or is over, at the tick of its own timeline. */
function floorUnder(hero: HeroView, features: TerrainFeatures, tempo: TempoMap): Platform | undefined {
  const { x, z, tick, stats } = hero;
  const era = eraAt(features, tick);
  const reach = z + (z === hero.floorZ ? STEP_HEIGHT : 0);
  let [highest, height]: [Platform | undefined, number] = [undefined, -Infinity];
  for (const floor of floorsOf(features)) {
    if (x < floor.left - stats.radius || x > floor.right + stats.radius || !standsIn(floor, era)) continue;
    const own = floorHeightAt(floor, features, tempo, tick);
    if (own <= reach && own > height) [highest, height] = [floor, own];
  }
  return highest;
}

/** A hero's timeline trails the picture's, so one on a lift is carried to where the lift is drawn. */
function heroOnFloor(hero: HeroView, { tick }: WorldView, features: TerrainFeatures, tempo: TempoMap): HeroView {
  const floor = floorUnder(hero, features, tempo);
  if (!floor) return bodyFrom(hero.z === hero.floorZ ? hero.z : Math.min(hero.z, -PIT_DEPTH), hero);
  const [then, now] = [hero.tick, tick].map((at) => floorHeightAt(floor, features, tempo, at)) as [number, number];
  if (hero.z !== hero.floorZ) return { ...bodyFrom(then, hero), y: hero.y - now };
  // A dash carries a hero level over a gap, with its floor far below.
  return { ...hero, y: hero.y - (hero.z - then > STEP_HEIGHT ? hero.z : now), z: 0, floorZ: 0 };
}

/**
 * The view as the fight draws it: each thing's `y` is that of the floor under it, and its `z` is its height over that
 * floor. So shadows, warnings, effects and every look are written as for flat ground.
 */
export function onFloors(view: WorldView, tempo: TempoMap): WorldView {
  const { features, relief } = view.terrain;
  if (relief) return onRelief(view, relief);
  if (!features || features.platforms.length + features.pits.length === 0) return view;
  const era = eraAt(features, view.tick);
  const under = ({ x, z }: Position): number | undefined => floorBelow(features, era, x, z);
  const heroes = view.heroes.map((hero) => heroOnFloor(hero, view, features, tempo));
  return {
    ...view,
    heroes,
    enemies: view.enemies.map((enemy) =>
      bodyFrom(enemy.z >= enemy.floorZ ? enemy.floorZ : Math.min(enemy.z, under(enemy) ?? -PIT_DEPTH), enemy),
    ),
    hitboxes: view.hitboxes.map((hitbox) => from(hitbox.z, hitbox)),
    warnings: view.warnings.map((warning) => from(warning.z, warning)),
    volleys: view.volleys.map((volley) => from(Math.min(volley.z, under(volley) ?? 0), volley)),
    seekers: view.seekers.map((seeker) => ({
      ...seeker,
      y: heroes.find(({ id }) => id === seeker.target)?.y ?? seeker.y,
    })),
  };
}
