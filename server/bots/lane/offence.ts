import { beatToTick } from "../../../shared/time/ticks.ts";
import { reachAgainst } from "../../../shared/hero/melee.ts";
import { isOverheated } from "../../../shared/hero/status.ts";
import type { Action } from "../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../shared/protocol/view.ts";
import { damageTakenFactor, strengthIn } from "../../../shared/rules/strength.ts";
import { heedsPhase, isStrong, type Outlook } from "../outlook.ts";

export const usesGunOnly = ({ restriction, view }: Outlook): boolean =>
  restriction === "gun-only" || view.goal.id === "shoot" || view.goal.id === "reload";

function isWorthSlamming(enemy: EnemyView, outlook: Outlook): boolean {
  const { rules, view, focus } = outlook;
  if (!focus.wise) return focus.whim;
  if (!heedsPhase(outlook) || view.goal.id === "slam") return true;
  const taken = damageTakenFactor(rules, strengthIn(enemy, view.phase));
  return !isStrong(enemy, outlook) && enemy.hp > rules.hero.attack * rules.hero.strike.first * taken;
}

/** The attack for this beat on an enemy at this distance. `mayRoot` is false when the hero must keep moving. */
export function chooseAttack(
  enemy: EnemyView,
  distance: number,
  mayRoot: boolean,
  outlook: Outlook,
): Action | undefined {
  const { hero, rules, focus } = outlook;
  const { strike, slam, gun } = rules.hero;
  if (enemy.invulnerableTick > beatToTick(focus.beat)) return undefined;
  if (mayRoot && !usesGunOnly(outlook)) {
    const canSlam = hero.energy >= slam.cost && distance <= reachAgainst(enemy, slam.reach, rules);
    if (canSlam && isWorthSlamming(enemy, outlook)) return "slam";
    if (distance <= reachAgainst(enemy, strike.reach, rules)) return "strike";
  }
  if (isOverheated(hero) && focus.beat < hero.coolBeat) return focus.beat === hero.reloadBeat ? "shoot" : undefined;
  return distance <= gun.range ? "shoot" : undefined;
}
