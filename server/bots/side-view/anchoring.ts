import type { Phase } from "../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../shared/protocol/actors.ts";
import { distanceBetween, isOnScreen, nearestTo } from "../../../shared/space/geometry.ts";
import { considersEra, considersPhase, isStrong, type BotPerception } from "../perception.ts";
import { holdsForLink } from "./links.ts";
import { weaponAnchorBias } from "../weapon-hints.ts";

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
 * flip. `eraNeeded` is the era that the ground on its way needs, which comes first.
 */
export function wantsAnchor(perception: BotPerception, eraNeeded?: Phase): boolean {
  const { view, hero, rolls, restrictions, stage } = perception;
  if (restrictions.includes("no-anchor")) return false;
  if (stage?.until.type === "holds") return true;
  // A bot that ignores the ground does not wait on it for ever, because it leaves the era to chance when idle.
  if (eraNeeded && considersEra(perception)) return eraNeeded === view.phase;
  if (eraNeeded && !view.enemies.some((enemy) => isOnScreen(enemy, hero, perception.rules))) return rolls.coinFlip;
  if (!rolls.choosesWell || !considersPhase(perception)) return rolls.coinFlip;
  if (stage?.until.type === "flips") return false;
  const forLink = holdsForLink(perception);
  if (forLink !== undefined) return forLink;
  const next = nearestTo(hero, view.enemies, (enemy) => enemy.born !== undefined && !isAboutToDie(enemy, perception));
  if (!next && !stage?.bestPhase && weaponAnchorBias(perception) < 0) return false;
  // A hero's field soon runs down, so the choice goes by the world's phase alone.
  return next ? next.born !== view.phase : view.phase === (stage?.bestPhase ?? view.phase);
}
