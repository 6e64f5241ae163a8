import type { HeroState } from "../hero/context.ts";
import { isStanding } from "../hero/status.ts";
import type { TerrainFeatures } from "../protocol/features.ts";
import type { Terrain } from "../protocol/space.ts";
import { eraAt, floorBelow } from "../space/floors.ts";
import { blockedBy } from "../space/relief.ts";
import { clearOfCover, isCoverBetween, isInside } from "../space/terrain.ts";
import { LONG_AGO, msToTicks } from "../time/ticks.ts";
import type { CombatContext } from "./context.ts";
import { hitHero } from "./hits-on-hero.ts";

/** The move of the hit that a fall deals. Its source is an id that no enemy reaches. */
export const FALL = { source: 2 ** 24, move: "fall", strength: "boss" } as const;
/** How far from a pit's edge a hero is put back, in px. */
const FROM_EDGE = 40;

function returnToLane(hero: HeroState, features: TerrainFeatures, terrain: Terrain): void {
  const pit = features.pits.find(({ left, right }) => hero.x >= left && hero.x <= right);
  const sides = pit ? [pit.left - FROM_EDGE, pit.right + FROM_EDGE] : [];
  if (pit && hero.groundX >= pit.right) sides.reverse();
  const isOpen = (x: number): boolean =>
    isInside({ x, y: hero.y }, terrain) && !isCoverBetween(hero, { x, y: hero.y }, terrain);
  hero.x = sides.find(isOpen) ?? sides[0] ?? hero.x;
  hero.z = hero.floorZ = floorBelow(features, eraAt(features, hero.tick), hero.x, 0) ?? 0;
}

function returnToPlane(hero: HeroState, terrain: Terrain): void {
  const { x, y } = clearOfCover(hero, hero.stats.radius, blockedBy(terrain, "both"));
  hero.x = x;
  hero.y = y;
  hero.z = hero.floorZ = 0;
}

/**
 * Hurts a hero who has reached the bottom of a pit, and puts it back: in a lane on the side that it came from, and on a
 * plane at the nearest edge.
 */
export function fallIntoPit(hero: HeroState, context: CombatContext): void {
  const { rules, terrain } = context;
  if (terrain.features) returnToLane(hero, terrain.features, terrain);
  else returnToPlane(hero, terrain);
  hero.jumpTick = hero.dashTick = LONG_AGO;
  const damageSpec = { damage: rules.campaign.fallDamage, share: 0, interrupts: true, knockback: 0 };
  if (isStanding(hero)) hitHero(hero, { ...FALL, damageSpec }, 0, 0, context);
  hero.graceTick = Math.max(hero.graceTick, hero.tick + msToTicks(rules.coop.graceMs));
}
