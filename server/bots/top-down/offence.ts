import { tickAt } from "../../../shared/time/ticks.ts";
import { isOverheated } from "../../../shared/hero/status.ts";
import { strikeReach } from "../../../shared/hero/stats.ts";
import type { Action } from "../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../shared/protocol/actors.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { comingWave } from "../../../shared/protocol/waves.ts";
import { isBreakable } from "../../../shared/space/breakables.ts";
import { distanceBetween, lengthOf } from "../../../shared/space/geometry.ts";
import { positionOnSegment } from "../../../shared/space/segment.ts";
import { attackMs, isGunRecovering, pressAttack } from "../attacks.ts";
import { expectsBlock } from "../guards.ts";
import { enemyHintsOf } from "../hints.ts";
import type { InputScheduler } from "../input-scheduler.ts";
import { considersPhase, isStrong, type BotPerception } from "../perception.ts";
import { eraForBreakables, holdsFire, usesGunOnly, wantedAct } from "../stage-tasks.ts";
import { gunRange, shotWorth, weaponAnchorBias, weaponHintsOf } from "../weapon-hints.ts";

/** A weak enemy is ranked as if it stood this much nearer, in px. */
const WEAK_BONUS = 110;
/** An enemy that does harm from further off than the rest is ranked as if it stood this much nearer, in px. */
const PRIORITY_BONUS = 250;

/** What a bot's movement allows its attack to do on one beat. */
interface AttackOptions {
  readonly seen: readonly EnemyView[];
  readonly dashes: boolean;
  /** A swing roots the hero, which could keep it inside a hitbox that it is walking out of. */
  readonly mayRoot: (place: Point) => boolean;
}

const distanceTo = (enemy: EnemyView, place: Point): number => lengthOf(place.x - enemy.x, place.y - enemy.y);

export function planAnchor(scheduler: InputScheduler, perception: BotPerception, seen: readonly EnemyView[]): void {
  const { view, rolls } = perception;
  const isDue = view.anchor?.dueTick === rolls.beatTick;
  if (isDue && wantsAnchor(perception, seen)) scheduler.press("anchor", rolls.pressMs);
}

export function planAttack(
  scheduler: InputScheduler,
  perception: BotPerception,
  { seen, dashes, mayRoot }: AttackOptions,
): void {
  const { hero, rolls, tempo, buildHints, actTick } = perception;
  const pressTick = tickAt(attackMs(perception));
  const place = scheduler.placeAt(perception, pressTick);
  const open = seen.filter((enemy) => {
    const distance = distanceTo(enemy, place);
    const flight = distance > strikeReach(hero) ? distance : 0;
    return enemy.invulnerableTick <= pressTick && !expectsBlock(enemy, perception, flight);
  });
  const target = chooseTarget(perception, place, open);
  const aim = { x: target?.x ?? place.x, y: target?.y ?? place.y };
  if (target?.segment) positionOnSegment(target.segment, pressTick, aim);
  const action = chooseAttack(perception, place, open, mayRoot(place), target && distanceBetween(place, aim));
  if (!action || holdsFire(perception) || (dashes && action === "shoot" && !weaponHintsOf(perception).isDue)) return;
  const reticle = { x: aim.x + rolls.aimErrorX, y: aim.y + rolls.aimErrorY };
  pressAttack(scheduler, action, reticle, perception);
  // A half-beat burst that emptied the magazine would make the next beat's press a jam. The ammunition that the bot
  // sees may still include the last half-beat's burst, which is scheduled and not yet fired.
  const hasBurstToSpare = hero.ammo * hero.stats.gun.magazine > 3 * hero.magazine * hero.stats.gun.shots;
  if (action === "shoot" && hasBurstToSpare && hero.modifiers.gradesHalfBeats) {
    scheduler.press(action, attackMs(perception) + tempo.beatMs(rolls.beat) / 2, reticle);
  }
  const isClose = (enemy: EnemyView): boolean => distanceTo(enemy, place) < buildHints.landingRadius * 1.5;
  if (buildHints.landingRadius > 0 && open.some(isClose)) scheduler.jumpTick = Math.min(scheduler.jumpTick, actTick);
}

function chooseTarget(perception: BotPerception, place: Point, open: readonly EnemyView[]): EnemyView | undefined {
  let target: EnemyView | undefined;
  let least = Infinity;
  const range = gunRange(perception);
  for (const enemy of open) {
    let score = distanceTo(enemy, place);
    if (perception.rolls.choosesWell && score <= range) {
      if (considersPhase(perception) && !isStrong(enemy, perception)) score -= WEAK_BONUS;
      if (enemyHintsOf(enemy)?.isPriority?.(enemy) || isBreakable(perception.view.terrain, enemy.id))
        score -= PRIORITY_BONUS;
    }
    if (score >= least) continue;
    target = enemy;
    least = score;
  }
  return target;
}

/** Of the enemies in sight and those of an announced wave, the share that are strong if the phase stays. */
function shareStrongIfHeld(perception: BotPerception, seen: readonly EnemyView[]): number {
  const { view, rules } = perception;
  const { size = 0, era } = comingWave(view) ?? {};
  const { waveShare } = rules.survival;
  const coming = size * (era === view.phase ? waveShare : 1 - waveShare);
  return (seen.filter((enemy) => isStrong(enemy, perception)).length + coming) / Math.max(1, seen.length + size);
}

/**
 * The bot keeps the phase in which more of the horde is weak. Abilities that pay for holding or losing bias the choice.
 */
function wantsAnchor(perception: BotPerception, seen: readonly EnemyView[]): boolean {
  const { rolls, restrictions, stage } = perception;
  if (restrictions.includes("no-anchor") || stage?.until.type === "flips") return false;
  if (stage?.until.type === "holds") return true;
  if (!rolls.choosesWell || !considersPhase(perception)) return rolls.coinFlip;
  const era = eraForBreakables(perception);
  if (era) return era === perception.view.phase;
  const strong = shareStrongIfHeld(perception, seen);
  return strong <= 0.55 + 0.1 * (perception.buildHints.anchorBias + weaponAnchorBias(perception));
}

function chooseAttack(
  perception: BotPerception,
  place: Point,
  open: readonly EnemyView[],
  mayRoot: boolean,
  distance = Infinity,
): Action | undefined {
  const { hero, rolls } = perception;
  const within = (reach: number): number => open.filter((enemy) => distanceTo(enemy, place) <= reach).length;
  const isHot = isOverheated(hero) && rolls.beat < hero.coolBeat;
  const hints = weaponHintsOf(perception);
  if (hints.button === "release" || (isHot && rolls.beat === hero.reloadBeat)) return "shoot";
  if (!usesGunOnly(perception) && mayRoot) {
    const wanted = wantedAct(perception);
    if (hero.energy >= hero.stats.slam.cost && within(hero.stats.slam.reach) >= (wanted === "slam" ? 1 : 2))
      return "slam";
    if (wanted === "strike" || wanted === "slam") return within(strikeReach(hero)) > 0 ? "strike" : undefined;
    // A strike hits all in reach, and must be worth more than the burst and the steps that it costs.
    const worth = within(strikeReach(hero)) * hero.stats.strike.first * (hero.modifiers.strikesAllRound ? 1.5 : 0.6);
    if (worth > (isHot || isGunRecovering(perception) ? 0 : shotWorth(perception, hints))) return "strike";
  }
  return !isHot && (hints.isDue || distance <= (hints.range ?? hero.stats.gun.range)) ? "shoot" : undefined;
}
