import type { EnemyView } from "../../../shared/protocol/view.ts";
import { distanceBetween, nearestTo } from "../../../shared/space/geometry.ts";
import { considersPhase, isStrong, type BotPerception } from "../perception.ts";

/** Whether this beat's attack should kill the enemy, or so nearly that its turning strong would hardly matter. */
function isAboutToDie(enemy: EnemyView, perception: BotPerception): boolean {
  const { hero, rules } = perception;
  const { attack, strike, slam } = hero.stats;
  const best = hero.energy >= slam.cost ? slam.damage : strike.second;
  const damage = attack * (best * rules.strength.weak.taken + strike.third * rules.strength.strong.taken);
  return !isStrong(enemy, perception) && enemy.hp <= damage && distanceBetween(hero, enemy) <= strike.reach;
}

/**
 * The bot holds the anchor if the next minion that it must kill is weak in this phase, and otherwise lets the phase
 * flip.
 */
export function wantsAnchor(perception: BotPerception): boolean {
  const { view, hero, rolls, restrictions, stage } = perception;
  if (restrictions.includes("no-anchor")) return false;
  if (stage?.until.type === "holds") return true;
  if (!rolls.choosesWell || !considersPhase(perception)) return rolls.coinFlip;
  if (stage?.until.type === "flips") return false;
  const next = nearestTo(hero, view.enemies, (enemy) => enemy.born !== undefined && !isAboutToDie(enemy, perception));
  return next ? !isStrong(next, perception) : view.phase === (stage?.bestPhase ?? view.phase);
}
