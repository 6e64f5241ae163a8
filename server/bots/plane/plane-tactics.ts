import { connectDelay } from "../../../shared/beat/grading.ts";
import { BEAT_MS, beatToTick, msToTicks, NEVER, tickAt } from "../../../shared/beat/time.ts";
import { isAirborne, isDashReady, isOverheated } from "../../../shared/hero/status.ts";
import { hasTrait, strikeReach, TRAITS } from "../../../shared/hero/traits.ts";
import type { Action } from "../../../shared/protocol/names.ts";
import type { BlowView, EnemyView, Point } from "../../../shared/protocol/view.ts";
import { blowCovers } from "../../../shared/space/blow.ts";
import { distanceBetween, isOnScreen, nearestTo } from "../../../shared/space/geometry.ts";
import { placeOnLeg } from "../../../shared/space/leg.ts";
import { attackMs, pressAttack } from "../attacks.ts";
import type { Hands } from "../hands.ts";
import { heedsPhase, isStrong, owns, type Outlook, type Tactics } from "../outlook.ts";
import { HEADINGS, STAND, Ways } from "./steering.ts";

/** A heading is given to the hands as a point this far along it, in px. */
const FAR_OFF = 100_000;
/** What it is worth to keep going, and to keep turning one way with a trail that closes loops. */
const MOMENTUM = 0.25;
const LOOPING = 0.9;
/** Glances spent on each of a loop's eight sides. */
const GLANCES_PER_SIDE = 4;
/** A weak enemy is shot as if it stood this much nearer, in px. */
const WEAK_APPEAL = 110;
/** Likewise one that sows or is green, which does harm from further off than the rest. */
const REACH_APPEAL = 250;

/** Against a horde: it kites toward open ground, and shoots what is nearest. */
export class PlaneTactics implements Tactics {
  private readonly ways = new Ways();
  private way = STAND;
  private glancesOnWay = 0;

  constructor(private readonly hands: Hands) {}

  glance(outlook: Outlook): void {
    const { ways, hands } = this;
    const { view, hero, rules, focus, actTick } = outlook;
    const start = hands.placeAt(outlook, actTick);
    ways.begin(outlook, start);
    ways.avoidCrowd(outlook, view.enemies);
    if (focus.wary) {
      ways.avoidBlows(outlook);
      ways.avoidShots(outlook);
    }
    ways.runErrands(outlook);
    const nearest = nearestTo(start, view.enemies, () => true);
    if (nearest && distanceBetween(start, nearest) > rules.hero.gun.range * 0.8) ways.seek(nearest, 0.8);
    const isLooping = nearest !== undefined && this.way !== STAND && owns(outlook, "magicAbyss");
    if (isLooping) ways.add(this.glancesOnWay < GLANCES_PER_SIDE ? this.way : (this.way + 1) % STAND, -LOOPING);
    else ways.add(nearest ? this.way : STAND, -MOMENTUM);
    const way = ways.best;
    this.glancesOnWay = way === this.way ? this.glancesOnWay + 1 : 1;
    this.way = way;
    const { x, y } = HEADINGS[way] ?? hero;
    hands.takeStance(
      way === STAND ? undefined : { x: hero.x + x * FAR_OFF, y: hero.y + y * FAR_OFF, near: 0, far: 0 },
      actTick,
    );
  }

  planBeat(outlook: Outlook): void {
    const { hands } = this;
    const { view, hero, rules, focus } = outlook;
    const beatTick = beatToTick(focus.beat);
    const seen = view.enemies.filter((enemy) => isOnScreen(enemy, hero, rules));
    if (view.anchor?.dueTick === beatTick && wantsAnchor(outlook, seen)) hands.press("anchor", focus.pressMs);
    const place = hands.placeAt(outlook, beatTick + connectDelay(rules));
    const blow = blowFalling(outlook, place);
    const dashes = focus.wary && blow !== undefined && this.evade(blow, outlook);
    if (!dashes || focus.wise) this.attack(outlook, seen, dashes);
    if (dashes) hands.pressDash(HEADINGS[this.way === STAND ? 0 : this.way] ?? place, focus.pressMs);
  }

  /** Jumps a low blow. Returns whether it dashes through one instead. */
  private evade(blow: BlowView, { hero, rules, focus, restriction, actTick }: Outlook): boolean {
    if (blow.height < rules.hero.jump.height / 2 && !isAirborne(hero, rules)) {
      this.hands.jumpTick = actTick + msToTicks(focus.uncuedErrorMs / 2);
      return false;
    }
    return restriction !== "no-dash" && isDashReady(hero, focus.beat, rules);
  }

  private attack(outlook: Outlook, seen: readonly EnemyView[], dashes: boolean): void {
    const { hands } = this;
    const { hero, focus, rules, actTick } = outlook;
    const pressTick = tickAt(attackMs(outlook));
    const place = hands.placeAt(outlook, pressTick);
    const open = seen.filter((enemy) => enemy.untouchableTick <= pressTick);
    const target = chooseTarget(outlook, place, open);
    const aim = { x: target?.x ?? place.x, y: target?.y ?? place.y };
    if (target?.leg) placeOnLeg(target.leg, pressTick, aim);
    const action = chooseAttack(outlook, place, open, target && distanceBetween(place, aim));
    if (!action || (dashes && action === "shoot")) return;
    const reticle = { x: aim.x + focus.slipX, y: aim.y + focus.slipY };
    pressAttack(hands, action, reticle, outlook);
    // A half-beat burst that emptied the magazine would make the next beat's press a jam. The ammunition that it
    // sees may still hold the last half-beat's burst, which its hands have yet to fire.
    const hasBurstToSpare = hero.ammo * rules.hero.gun.magazine > 3 * hero.magazine * rules.hero.gun.shots;
    if (action === "shoot" && hasBurstToSpare && hasTrait(hero, TRAITS.syncopation)) {
      hands.press(action, attackMs(outlook) + BEAT_MS / 2, reticle);
    }
    const isPressed = (enemy: EnemyView): boolean =>
      distanceBetween(place, enemy) < rules.abilities.updraft.radius * 1.5;
    if (hasTrait(hero, TRAITS.updraft) && open.some(isPressed)) hands.jumpTick = Math.min(hands.jumpTick, actTick);
  }
}

/** A blow that will fall on this place on the coming beat. */
const blowFalling = ({ view, focus }: Outlook, { x, y }: Point): BlowView | undefined =>
  view.blows.find(
    (blow) => blow.landTick === beatToTick(focus.beat) && blow.cancelTick === NEVER && blowCovers(blow, { x, y, z: 0 }),
  );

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
  distance = Infinity,
): Action | undefined {
  const { hero, rules, focus, restriction } = outlook;
  const within = (reach: number): number => open.filter((enemy) => distanceBetween(place, enemy) <= reach).length;
  const isHot = isOverheated(hero) && focus.beat < hero.coolBeat;
  if (isHot && focus.beat === hero.reloadBeat) return "shoot";
  // A swing roots the hero, which would keep it under a blow that it is walking out of.
  if (restriction !== "gun-only" && !(focus.wary && blowFalling(outlook, place))) {
    if (hero.energy >= rules.hero.slam.cost && within(rules.hero.slam.reach) >= 2) return "slam";
    // A strike hits all in reach, and must be worth more than the burst and the steps that it costs.
    const worth =
      within(strikeReach(hero, rules)) * rules.hero.strike.first * (hasTrait(hero, TRAITS.wideArc) ? 1.5 : 0.6);
    if (worth > (isHot ? 0 : hero.shots * rules.hero.gun.damage)) return "strike";
  }
  return !isHot && distance <= rules.hero.gun.range ? "shoot" : undefined;
}
