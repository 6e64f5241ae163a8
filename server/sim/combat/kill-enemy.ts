import type { EventOf } from "../../../shared/protocol/events.ts";
import { exactDamage, excessOver } from "../../../shared/rules/strength.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";
import type { Enemy } from "../state/world.ts";
import { cancelAttacksOf } from "./enemy-attacks.ts";
import { cutLink, isHeldByLink, topple } from "./links.ts";

type Blow = Pick<EventOf<"hit">, "source" | "move" | "damage" | "strength">;

/** The one place where an enemy loses HP. Its caller calls `killEnemy` if none is left. */
export function takeHp(run: Run, enemy: Enemy, { source, move, damage, strength }: Blow, tick: number): void {
  const { hp: before, id: target } = enemy;
  const isHeld = isHeldByLink(run.world, enemy);
  const leastHp = Math.max(enemy.minHp, enemy.isUnkillable || isHeld ? Math.min(1, before) : 0);
  const excess = excessOver(damage, before - leastHp);
  const t = tickToMs(tick);
  enemy.hp = Math.max(leastHp, exactDamage(before - damage));
  run.emit({ type: "hit", t, source, target, move, damage, excess, interrupts: false, knockback: 0, strength });
  if (isHeld && enemy.hp <= 1 && enemy.minHp === 0) topple(run, enemy, tick);
}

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
