import type { HeroView } from "../../../shared/protocol/actors.ts";
import type { Relief } from "../../../shared/protocol/space.ts";
import type { WorldView } from "../../../shared/protocol/view.ts";
import { PIT_DEPTH } from "../../../shared/space/floors.ts";
import { floorAt } from "../../../shared/space/relief.ts";
import { progress } from "./easing.ts";
import { distancePast } from "./lines.ts";

/** A ledge's height is taken off a jump over this many px of its approach, so that the hero does not drop at the edge. */
const APPROACH = 44;
/** A hero who falls into a pit is drawn to drop this share of the way, and shrinks to `SMALLEST` of its size. */
const [SHOWN_FALL, SMALLEST] = [0.14, 0.1];

/** How far above its place on the plane a hero is drawn, in px. */
export function shownHeightOf(hero: HeroView, relief: Relief | undefined): number {
  if (!relief) return hero.z;
  if (hero.z < 0) return hero.z * SHOWN_FALL;
  const gapTo = (ledge: Relief["ledges"][number]): number => distancePast(ledge, hero.x, hero.y) - hero.stats.radius;
  const floors = relief.ledges.map((ledge) => ledge.z * (1 - progress(gapTo(ledge), 0, APPROACH)));
  return Math.max(0, hero.z - Math.max(0, ...floors));
}

function heroOnRelief(hero: HeroView, relief: Relief): HeroView {
  const shown = { ...hero, z: shownHeightOf(hero, relief), floorZ: 0 };
  if (hero.z >= 0) return shown;
  const size = Math.max(SMALLEST, 1 + hero.z / PIT_DEPTH);
  return { ...shown, stats: { ...hero.stats, height: hero.stats.height * size, radius: hero.stats.radius * size } };
}

/**
 * A plane as the fight draws it. A ledge's top covers exactly its rectangle, and whatever is on it is drawn from there.
 * So a warning that crosses an edge is still true for heroes on both sides, and the mouse's aim holds.
 */
export function onRelief(view: WorldView, relief: Relief): WorldView {
  const heroRadius = view.heroes[0]?.stats.radius;
  return {
    ...view,
    heroes: view.heroes.map((hero) => heroOnRelief(hero, relief)),
    enemies: view.enemies.map((enemy) => ({ ...enemy, z: Math.max(0, enemy.z - enemy.floorZ), floorZ: 0 })),
    hitboxes: view.hitboxes.map((hitbox) => ({ ...hitbox, z: 0 })),
    warnings: view.warnings.map((warning) => ({ ...warning, z: 0 })),
    volleys: view.volleys.map((volley) => {
      // Enemies' shots fly at one height, whatever their makers stand on.
      const floor = volley.strength ? 0 : floorAt(relief, volley, heroRadius);
      return floor === 0 || volley.z < floor ? volley : { ...volley, z: volley.z - floor };
    }),
  };
}
