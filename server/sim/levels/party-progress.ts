import { isAirborne, isStanding } from "../../../shared/hero/status.ts";
import type { Position } from "../../../shared/protocol/space.ts";
import { STEP_HEIGHT } from "../../../shared/space/floors.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { isLane } from "../../../shared/space/terrain.ts";
import { teleport } from "../heroes/hero-timeline.ts";
import { restoreHp } from "../heroes/revives.ts";
import type { Run } from "../state/run.ts";
import type { Hero, World } from "../state/world.ts";

/** In a top view a place is reached from so near, in px. */
const REACH_RADIUS = 120;
/** A hero is left behind if it is so much further from a place than the nearest hero is, in px. */
const LEFT_BEHIND = 400;

/** In a side view a hero must stand at or past the place, and at or above it. */
export function hasReached({ terrain }: World, hero: Hero, place: Position): boolean {
  if (!isStanding(hero)) return false;
  if (!isLane(terrain)) return distanceBetween(hero, place) <= REACH_RADIUS;
  return hero.x >= place.x && hero.floorZ >= place.z - STEP_HEIGHT && !isAirborne(hero);
}

/** Brings those who have not come to a place that an ally reached, so that nobody is cut off from the next fight. */
export function gatherParty({ world }: Run, place: Position): void {
  const gapOf = (hero: Hero): number =>
    isLane(world.terrain)
      ? Math.max(0, place.x - hero.x) + (hero.floorZ < place.z - STEP_HEIGHT ? LEFT_BEHIND + place.z - hero.floorZ : 0)
      : distanceBetween(hero, place);
  const isCutOff = (hero: Hero): boolean =>
    world.terrain.features?.pits.some(({ left }) => left >= hero.x && left < place.x) ?? false;
  const nearest = Math.min(...world.heroes.map(gapOf));
  for (const hero of world.heroes) {
    if (gapOf(hero) - nearest > (isCutOff(hero) ? 0 : LEFT_BEHIND)) teleport(hero, place);
  }
}

export function healAtCheckpoint(run: Run): void {
  for (const hero of run.world.heroes) restoreHp(run, hero, hero.maxHp * run.rules.campaign.checkpointHeal);
}
