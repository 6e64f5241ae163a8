import { guardOf } from "../../content/catalog.ts";
import type { EnemyView } from "../../shared/protocol/actors.ts";
import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import type { BotPerception } from "./perception.ts";

/**
 * Whether the bot expects a guard to block this beat's attack: a swing, or a shot that has so many px to fly. A bot that
 * is choosing badly overlooks the guard half the time.
 */
export function expectsBlock(enemy: EnemyView, perception: BotPerception, flight = 0): boolean {
  const { view, hero, rolls, restrictions } = perception;
  const guard = guardOf(enemy, view.phase, perception);
  if (!guard || restrictions.includes("guard-blind") || (!rolls.choosesWell && rolls.coinFlip)) return false;
  return guard.blocksAt(rolls.beatTick + (flight * TICKS_PER_SECOND) / hero.stats.gun.speed);
}
