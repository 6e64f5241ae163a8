import type { HeroState } from "../hero/context.ts";
import { gainEnergy } from "../hero/melee.ts";
import { isStanding, isStunned } from "../hero/status.ts";
import type { HeroView } from "../protocol/actors.ts";
import { lengthOf } from "../space/geometry.ts";
import { tickToMs } from "../time/ticks.ts";
import type { CombatContext } from "./context.ts";

/** An ally shelters a hero from attacks that come from within the angle with this cosine, to either side of it. */
export const SHELTER_COSINE = 0.5;

const position = { x: 0, y: 0, z: 0 };

/**
 * An attack has met a dashing hero. If that dash is a parry, the attack's maker is hit, and staggered if it was a blow.
 * A parry answers only the attacks of one tick, so a stream of shots is stopped but returned once.
 */
export function tryParry(hero: HeroState, source: number, type: "blow" | "shot", context: CombatContext): void {
  const { parry } = hero.modifiers;
  if (!parry || hero.tick > hero.parryEndTick) return;
  hero.parryEndTick = hero.tick;
  gainEnergy(hero, parry.energy);
  context.emit({ type: "act", t: tickToMs(hero.tick), id: hero.id, act: "parry" });
  const enemy = context.enemies.find(({ id }) => id === source);
  if (!enemy || !context.locate(enemy, hero.tick, position)) return;
  context.riposte(hero, enemy, parry.damage);
  if (type === "blow") context.stagger(hero, enemy, parry.staggerBeats);
}

/** The factor on the damage of an attack that travels along (dirX, dirY), from the best of the shields in its way. */
export function shelterFactor(hero: HeroView, dirX: number, dirY: number, heroes: readonly HeroView[]): number {
  let factor = 1;
  for (const ally of heroes) {
    const { shelter } = ally.modifiers;
    if (!shelter || ally.id === hero.id || !isStanding(ally) || isStunned(ally)) continue;
    const distance = lengthOf(lengthOf(hero.x - ally.x, hero.y - ally.y), hero.floorZ - ally.floorZ);
    const behind = (hero.x - ally.x) * dirX + (hero.y - ally.y) * dirY;
    if (distance <= shelter.range && behind > distance * SHELTER_COSINE) factor = Math.min(factor, shelter.damage);
  }
  return factor;
}
