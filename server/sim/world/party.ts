import { isStanding } from "../../../shared/hero/status.ts";
import type { EnemyKind } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { FIGHT_HEIGHT } from "../../../shared/space/floors.ts";
import { lengthOf } from "../../../shared/space/geometry.ts";
import type { Run } from "../state/run.ts";
import type { Hero, World } from "../state/world.ts";

/** Whether a hero's floor is too far above or below an actor's for them to fight. */
export const isOnOtherFloor = (hero: Hero, floorZ: number): boolean => Math.abs(hero.floorZ - floorZ) > FIGHT_HEIGHT;

/**
 * The nearest hero who is standing, and not on a floor far from an actor's. Every enemy asks this, and `nearestTo` is
 * slowed by the many shapes that it meets.
 */
export function nearestHero({ heroes, terrain }: World, to: Point & { readonly floorZ?: number }): Hero | undefined {
  const floorZ = terrain.features && to.floorZ;
  let nearest: Hero | undefined;
  let least = Infinity;
  for (const hero of heroes) {
    const distance = lengthOf(to.x - hero.x, to.y - hero.y);
    if (distance >= least || !isStanding(hero) || (floorZ !== undefined && isOnOtherFloor(hero, floorZ))) continue;
    nearest = hero;
    least = distance;
  }
  return nearest;
}

export function partyCentre({ heroes }: World): Point {
  const count = Math.max(1, heroes.length);
  return {
    x: heroes.reduce((sum, hero) => sum + hero.x, 0) / count,
    y: heroes.reduce((sum, hero) => sum + hero.y, 0) / count,
  };
}

/** 1, and `perHero` more for each hero after the first. */
export const partyFactor = ({ world }: Run, perHero: number): number =>
  1 + perHero * Math.max(0, world.heroes.length - 1);

/** How many times its designed numbers of this enemy the party meets. */
export const partyNumbers = (run: Run, kind: EnemyKind): number =>
  partyFactor(run, run.content.enemies.get(kind).comesInNumbers ? run.rules.coop.numbersPerHero : 0);

/** The factor on each such enemy's HP. Where a party also meets more of them, the two together make `hpPerHero`. */
export const partyHpFactor = (run: Run, kind: EnemyKind): number =>
  partyFactor(run, run.rules.coop.hpPerHero) / partyNumbers(run, kind);

export const isMoving = (hero: Hero): boolean => hero.velocityX !== 0 || hero.velocityY !== 0;
