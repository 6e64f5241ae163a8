import { windUpBeats } from "../../../shared/content/attack.ts";
import { isNearArea, stateOfHazard, strikesOn, type Hazard } from "../../../shared/levels/hazards.ts";
import { viewHalfWidth } from "../../../shared/space/geometry.ts";
import { hurtEnemiesUnder, markHazard } from "../combat/hazard-attacks.ts";
import type { Run } from "../state/run.ts";
import type { Hero } from "../state/world.ts";

/** A hazard strikes while a hero is no more than so far from seeing it, which is a warning's worth of running. In px. */
const BEYOND_VIEW = 260;

/**
 * Called on each beat. `crushing` has the ids of the marked hitboxes that will hurt enemies too, and the result is that
 * list for the next beat.
 */
export function playHazards(run: Run, hazards: readonly Hazard[], crushing: readonly number[], beat: number): number[] {
  const { world, rules } = run;
  const range = viewHalfWidth(rules) + BEYOND_VIEW;
  const pending: number[] = [];
  for (const hitbox of world.hitboxes.filter(({ id }) => crushing.includes(id))) {
    if (hitbox.landTick <= world.tick) hurtEnemiesUnder(run, hitbox);
    else pending.push(hitbox.id);
  }
  for (const hazard of hazards) {
    const landBeat = beat + windUpBeats(hazard.attack, rules);
    if (!strikesOn(hazard, landBeat) || stateOfHazard(hazard, world) !== "running") continue;
    const isNear = (hero: Hero): boolean => isNearArea(hazard, hero, range) && Math.abs(hero.z - hazard.z) <= range;
    if (!world.heroes.some(isNear)) continue;
    const id = markHazard(run, hazard.attack, hazard, landBeat);
    if (hazard.hurtsEnemies) pending.push(id);
  }
  return pending;
}
