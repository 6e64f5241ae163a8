import { tickToMs } from "../../../shared/beat/time.ts";
import { isStanding } from "../../../shared/hero/status.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import type { Hero, Run } from "../world.ts";

/** From the hero's centre, in px. */
const PICKUP_REACH = 56;

/** On the hero's own timeline, so that one which was still there on screen is taken. */
export function takePickups(run: Run, hero: Hero): void {
  const { world } = run;
  for (const pickup of world.pickups) {
    if (distanceBetween(hero, pickup) > PICKUP_REACH || !isStanding(hero)) continue;
    if (hero.tick < pickup.startTick || hero.tick > pickup.endTick) continue;
    world.pickups = world.pickups.filter((other) => other !== pickup);
    if (pickup.kind === "shard") {
      run.emit({ type: "shard", t: tickToMs(hero.tick), id: hero.id, x: pickup.x, y: pickup.y, gold: pickup.value });
    } else {
      hero.kit?.heal(pickup.value * hero.maxHp);
      hero.kit?.show("bloodBlossoms", pickup, pickup, 0);
    }
  }
}
