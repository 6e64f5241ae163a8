import { isStanding } from "../../../shared/hero/status.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import type { Hero, Run } from "../world.ts";

/** From the hero's centre, in px. */
const PICKUP_REACH = 56;

/** On the hero's own timeline, so that one which was still there on screen is taken. */
export function takePickups({ world }: Run, hero: Hero): void {
  for (const pickup of world.pickups) {
    if (distanceBetween(hero, pickup) > PICKUP_REACH || !isStanding(hero)) continue;
    if (hero.tick < pickup.startTick || hero.tick > pickup.endTick) continue;
    world.pickups = world.pickups.filter((other) => other !== pickup);
    hero.kit?.heal(pickup.value * hero.maxHp);
    hero.kit?.show("bloodBlossoms", pickup, pickup, 0);
  }
}
