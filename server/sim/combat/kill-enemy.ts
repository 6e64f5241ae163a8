import { tickToMs } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";
import type { Enemy } from "../state/world.ts";
import { cancelAttacksOf } from "./enemy-attacks.ts";
import { cutLink } from "./links.ts";

/** The one way in which an enemy dies, whatever killed it. `tick` may be on a hero's trailing timeline. */
export function killEnemy(run: Run, enemy: Enemy, tick: number): void {
  const { world } = run;
  enemy.hp = 0;
  world.enemies = world.enemies.toSpliced(world.enemies.indexOf(enemy), 1);
  cancelAttacksOf(run, enemy, tick);
  run.emit({ type: "death", t: tickToMs(tick), id: enemy.id });
  run.reportKill(enemy);
  const partner = cutLink(run, enemy);
  if (partner) killEnemy(run, partner, tick);
}
