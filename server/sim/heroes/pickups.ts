import { canTake } from "../../../shared/space/pickup.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";
import type { Hero } from "../state/world.ts";

export function takePickups(run: Run, hero: Hero): void {
  const { world } = run;
  for (const pickup of world.pickups) {
    if (!canTake(hero, pickup)) continue;
    const { kind, x, y, value, ability } = pickup;
    world.pickups = world.pickups.filter((other) => other !== pickup);
    if (kind === "shard") run.emit({ type: "shard", t: tickToMs(hero.tick), id: hero.id, x, y, gold: value });
    else run.abilitiesOf(hero).heal(value * hero.maxHp);
    if (ability) run.abilitiesOf(hero).show(ability, pickup, pickup, 0);
  }
}
