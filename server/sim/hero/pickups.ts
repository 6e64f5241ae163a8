import { tickToMs } from "../../../shared/time/ticks.ts";
import { canTake } from "../../../shared/space/pickup.ts";
import type { Hero, Run } from "../world.ts";

export function takePickups(run: Run, hero: Hero): void {
  const { world } = run;
  for (const pickup of world.pickups) {
    if (!canTake(hero, pickup)) continue;
    world.pickups = world.pickups.filter((other) => other !== pickup);
    if (pickup.kind === "shard") {
      run.emit({ type: "shard", t: tickToMs(hero.tick), id: hero.id, x: pickup.x, y: pickup.y, gold: pickup.value });
    } else {
      hero.kit?.heal(pickup.value * hero.maxHp);
      hero.kit?.show("bloodBlossoms", pickup, pickup, 0);
    }
  }
}
