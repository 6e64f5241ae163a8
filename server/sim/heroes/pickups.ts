import { canTake } from "../../../shared/space/pickup.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";
import type { Hero, Pickup } from "../state/world.ts";

function take(run: Run, hero: Hero, pickup: Pickup): void {
  const { world } = run;
  const { kind, x, y, value, ability } = pickup;
  world.pickups = world.pickups.filter((other) => other !== pickup);
  if (kind === "shard") run.emit({ type: "shard", t: tickToMs(hero.tick), id: hero.id, x, y, gold: value });
  else run.abilitiesOf(hero).heal(value * hero.maxHp);
  if (ability) run.abilitiesOf(hero).show(ability, pickup, pickup, 0);
}

export function takePickups(run: Run, hero: Hero): void {
  for (const pickup of run.world.pickups) if (canTake(hero, pickup)) take(run, hero, pickup);
}
