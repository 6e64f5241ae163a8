import { BEAT_MS, beatToTick, tickAt } from "../../../shared/time/ticks.ts";
import { isOverheated } from "../../../shared/hero/status.ts";
import { hasTrait, strikeReach, TRAITS } from "../../../shared/hero/traits.ts";
import type { Action } from "../../../shared/protocol/names.ts";
import type { EnemyView, Point } from "../../../shared/protocol/view.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { positionOnSegment } from "../../../shared/space/segment.ts";
import { attackMs, pressAttack } from "../attacks.ts";
import type { Hands } from "../hands.ts";
import { heedsPhase, isStrong, owns, type Outlook } from "../outlook.ts";

/** A weak enemy is shot as if it stood this much nearer, in px. */
const WEAK_APPEAL = 110;
/** Likewise one that sows or is green, which does harm from further off than the rest. */
const REACH_APPEAL = 250;

/** What a bot's footwork leaves its weapons on one beat. */
interface Opening {
  readonly seen: readonly EnemyView[];
  readonly dashes: boolean;
  /** A swing roots the hero, which would keep it under what it is walking out of. */
  readonly mayRoot: (place: Point) => boolean;
}

export function planAnchor(hands: Hands, outlook: Outlook, seen: readonly EnemyView[]): void {
  const { view, focus } = outlook;
  const isDue = view.anchor?.dueTick === beatToTick(focus.beat);
  if (isDue && wantsAnchor(outlook, seen)) hands.press("anchor", focus.pressMs);
}

export function planAttack(hands: Hands, outlook: Outlook, { seen, dashes, mayRoot }: Opening): void {
  const { hero, focus, rules, actTick } = outlook;
  const pressTick = tickAt(attackMs(outlook));
  const place = hands.placeAt(outlook, pressTick);
  const open = seen.filter((enemy) => enemy.invulnerableTick <= pressTick);
  const target = chooseTarget(outlook, place, open);
  const aim = { x: target?.x ?? place.x, y: target?.y ?? place.y };
  if (target?.segment) positionOnSegment(target.segment, pressTick, aim);
  const action = chooseAttack(outlook, place, open, mayRoot(place), target && distanceBetween(place, aim));
  if (!action || (dashes && action === "shoot")) return;
  const reticle = { x: aim.x + focus.slipX, y: aim.y + focus.slipY };
  pressAttack(hands, action, reticle, outlook);
  // A half-beat burst that emptied the magazine would make the next beat's press a jam. The ammunition that it
  // sees may still hold the last half-beat's burst, which its hands have yet to fire.
  const hasBurstToSpare = hero.ammo * rules.hero.gun.magazine > 3 * hero.magazine * rules.hero.gun.shots;
  if (action === "shoot" && hasBurstToSpare && hasTrait(hero, TRAITS.syncopation)) {
    hands.press(action, attackMs(outlook) + BEAT_MS / 2, reticle);
  }
  const isPressed = (enemy: EnemyView): boolean => distanceBetween(place, enemy) < rules.abilities.updraft.radius * 1.5;
  if (hasTrait(hero, TRAITS.updraft) && open.some(isPressed)) hands.jumpTick = Math.min(hands.jumpTick, actTick);
}

function chooseTarget(outlook: Outlook, place: Point, open: readonly EnemyView[]): EnemyView | undefined {
  let [target, least]: [EnemyView | undefined, number] = [undefined, Infinity];
  for (const enemy of open) {
    let remoteness = distanceBetween(place, enemy);
    if (outlook.focus.wise && remoteness <= outlook.rules.hero.gun.range) {
      if (heedsPhase(outlook) && !isStrong(enemy, outlook)) remoteness -= WEAK_APPEAL;
      if (enemy.affix === "sowing" || enemy.variant === "green") remoteness -= REACH_APPEAL;
    }
    if (remoteness < least) [target, least] = [enemy, remoteness];
  }
  return target;
}

/** It keeps the phase in which more of the horde is weak, or whatever the phase if its build pays for holding. */
function wantsAnchor(outlook: Outlook, seen: readonly EnemyView[]): boolean {
  const { focus, restriction } = outlook;
  if (restriction === "no-anchor") return false;
  if (!focus.wise || !heedsPhase(outlook)) return focus.whim;
  const strong = seen.filter((enemy) => isStrong(enemy, outlook)).length / Math.max(1, seen.length);
  const bias = Number(owns(outlook, "safeHarbor") || owns(outlook, "stasis")) - Number(owns(outlook, "undertow"));
  return strong <= 0.55 + 0.3 * bias;
}

function chooseAttack(
  outlook: Outlook,
  place: Point,
  open: readonly EnemyView[],
  mayRoot: boolean,
  distance = Infinity,
): Action | undefined {
  const { hero, rules, focus, restriction } = outlook;
  const within = (reach: number): number => open.filter((enemy) => distanceBetween(place, enemy) <= reach).length;
  const isHot = isOverheated(hero) && focus.beat < hero.coolBeat;
  if (isHot && focus.beat === hero.reloadBeat) return "shoot";
  if (restriction !== "gun-only" && mayRoot) {
    if (hero.energy >= rules.hero.slam.cost && within(rules.hero.slam.reach) >= 2) return "slam";
    // A strike hits all in reach, and must be worth more than the burst and the steps that it costs.
    const worth =
      within(strikeReach(hero, rules)) * rules.hero.strike.first * (hasTrait(hero, TRAITS.wideArc) ? 1.5 : 0.6);
    if (worth > (isHot ? 0 : hero.shots * rules.hero.gun.damage)) return "strike";
  }
  return !isHot && distance <= rules.hero.gun.range ? "shoot" : undefined;
}
