import { beatToTick } from "../../../shared/time/ticks.ts";
import { reachAgainst } from "../../../shared/hero/melee.ts";
import { isOverheated } from "../../../shared/hero/status.ts";
import type { Action } from "../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../shared/protocol/view.ts";
import { damageTakenFactor, strengthIn } from "../../../shared/rules/strength.ts";
import { considersPhase, isStrong, type BotPerception } from "../perception.ts";

export const usesGunOnly = ({ restriction, view }: BotPerception): boolean =>
  restriction === "gun-only" || view.goal.id === "shoot" || view.goal.id === "reload";

function isWorthSlamming(enemy: EnemyView, perception: BotPerception): boolean {
  const { rules, view, rolls } = perception;
  if (!rolls.choosesWell) return rolls.coinFlip;
  if (!considersPhase(perception) || view.goal.id === "slam") return true;
  const taken = damageTakenFactor(rules, strengthIn(enemy, view.phase));
  return !isStrong(enemy, perception) && enemy.hp > rules.hero.attack * rules.hero.strike.first * taken;
}

/** The attack for this beat on an enemy at this distance. `mayRoot` is false when the hero must keep moving. */
export function chooseAttack(
  enemy: EnemyView,
  distance: number,
  mayRoot: boolean,
  perception: BotPerception,
): Action | undefined {
  const { hero, rules, rolls } = perception;
  const { strike, slam, gun } = rules.hero;
  if (enemy.invulnerableTick > beatToTick(rolls.beat)) return undefined;
  if (mayRoot && !usesGunOnly(perception)) {
    const canSlam = hero.energy >= slam.cost && distance <= reachAgainst(enemy, slam.reach, rules);
    if (canSlam && isWorthSlamming(enemy, perception)) return "slam";
    if (distance <= reachAgainst(enemy, strike.reach, rules)) return "strike";
  }
  if (isOverheated(hero) && rolls.beat < hero.coolBeat) return rolls.beat === hero.reloadBeat ? "shoot" : undefined;
  return distance <= gun.range ? "shoot" : undefined;
}
