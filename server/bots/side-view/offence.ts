import { reachAgainst } from "../../../shared/hero/melee.ts";
import { isOverheated } from "../../../shared/hero/status.ts";
import type { Action } from "../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../shared/protocol/actors.ts";
import { damageTakenFactor, strengthIn } from "../../../shared/rules/strength.ts";
import { expectsBlock } from "../guards.ts";
import { considersPhase, isStrong, type BotPerception } from "../perception.ts";
import { needsMelee, usesGunOnly, wantedAct } from "../stage-tasks.ts";
import { shotWorth, weaponHintsOf } from "../weapon-hints.ts";

function isWorthSlamming(enemy: EnemyView, perception: BotPerception): boolean {
  const { hero, rules, view, rolls } = perception;
  if (!rolls.choosesWell) return rolls.coinFlip;
  if (!considersPhase(perception) || wantedAct(perception) === "slam") return true;
  const taken = damageTakenFactor(rules, strengthIn(enemy, view.phase));
  return !isStrong(enemy, perception) && enemy.hp > hero.stats.attack * hero.stats.strike.first * taken;
}

/** The attack for this beat on an enemy at this distance. `mayRoot` is false when the hero must keep moving. */
export function chooseAttack(
  enemy: EnemyView,
  distance: number,
  mayRoot: boolean,
  perception: BotPerception,
): Action | undefined {
  const { hero, rolls } = perception;
  const { strike, slam, gun } = hero.stats;
  const hints = weaponHintsOf(perception);
  if (hints.button === "release") return "shoot";
  if (enemy.invulnerableTick > rolls.beatTick) return undefined;
  const isHot = isOverheated(hero) && rolls.beat < hero.coolBeat;
  if (mayRoot && !usesGunOnly(perception) && !expectsBlock(enemy, perception)) {
    const reaches = (reach: number): boolean =>
      distance <= reachAgainst(enemy, reach) && Math.abs(enemy.z - hero.floorZ) <= reach;
    const canSlam = hero.energy >= slam.cost && reaches(slam.reach);
    if (canSlam && isWorthSlamming(enemy, perception)) return "slam";
    const outdoesStrike =
      hints.worth !== undefined && !isHot && !needsMelee(perception) && shotWorth(perception, hints) > strike.third;
    if (reaches(strike.reach) && !outdoesStrike) return "strike";
  }
  if (hints.isDue) return "shoot";
  if (isHot) return rolls.beat === hero.reloadBeat ? "shoot" : undefined;
  // A weapon that is held takes the next beat too, by when a near enemy could be struck instead.
  const isSoonInReach = distance < reachAgainst(enemy, strike.reach) + hero.speed / 2;
  if (hints.button === "hold" && isSoonInReach && !usesGunOnly(perception)) return undefined;
  return distance <= (hints.range ?? gun.range) && !expectsBlock(enemy, perception, distance - enemy.radius)
    ? "shoot"
    : undefined;
}
