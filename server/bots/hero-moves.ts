import { canAffordField } from "../../shared/hero/era-field.ts";
import { reachAgainst } from "../../shared/hero/melee.ts";
import { linkOf } from "../../shared/protocol/links.ts";
import type { Point } from "../../shared/protocol/space.ts";
import { isBreakable } from "../../shared/space/breakables.ts";
import { distanceBetween } from "../../shared/space/geometry.ts";
import type { InputScheduler } from "./input-scheduler.ts";
import { considersPhase, isStrong, isTarget, type BotPerception } from "./perception.ts";

// What a bot does because of its hero's `botHints`.

/** A half-beat strike could fell a linked enemy too soon. */
export function followsOnHalfBeat(aim: Point, perception: BotPerception): boolean {
  const { view, hero, heroHints } = perception;
  if (!heroHints.strikesOnHalfBeats) return false;
  return !view.enemies.some(
    (enemy) =>
      distanceBetween(enemy, aim) <= reachAgainst(enemy, hero.stats.strike.reach) &&
      linkOf(view, enemy.id) !== undefined,
  );
}

/** Call this after the beat's other presses are planned. It drops a field among enemies that are mostly strong. */
export function planField(scheduler: InputScheduler, perception: BotPerception): void {
  const { view, hero, heroHints, rolls, restrictions } = perception;
  const { field } = hero.modifiers;
  if (!field || !heroHints.dropsFieldOn || !canAffordField(hero) || !rolls.choosesWell) return;
  if (!considersPhase(perception) || restrictions.includes("no-anchor") || view.anchor?.dueTick === rolls.beatTick)
    return;
  if (scheduler.pendingPresses.some(({ action }) => action === "anchor")) return;
  const place = scheduler.placeAt(perception, rolls.beatTick);
  let gain = 0;
  for (const enemy of view.enemies) {
    if (!enemy.born || enemy.fieldPhase || distanceBetween(place, enemy) > field.radius) continue;
    if (isTarget(enemy, perception) && !isBreakable(view.terrain, enemy.id))
      gain += isStrong(enemy, perception) ? 1 : -1;
  }
  // It goes a moment before the beat's attack, which then meets the enemies weak.
  if (gain >= heroHints.dropsFieldOn[view.round ? "horde" : "few"]) scheduler.pressFirst("anchor", rolls.pressMs);
}
