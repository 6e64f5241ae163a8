import type { AttackTiming, EnemyBody, HeroState, Target } from "../hero/context.ts";
import { extraRadius, gainEnergy, isSwungAt, swingShare, type Swing } from "../hero/melee.ts";
import { interrupt } from "../hero/movement.ts";
import { isDashing } from "../hero/status.ts";
import type { HeroAttack, Strength } from "../protocol/names.ts";
import type { HeroView } from "../protocol/actors.ts";
import type { Position } from "../protocol/space.ts";
import { weaponRules, type Rules } from "../rules/rules.ts";
import { damageTakenFactor, exactDamage } from "../rules/strength.ts";
import { settleFields } from "../settle-fields.ts";
import { blankShot, isSpent, placeShot, shotTouches } from "../space/flight.ts";
import { isCoverBetween } from "../space/terrain.ts";
import { tickAt, tickToMs } from "../time/ticks.ts";
import type { CombatContext, HeroHit, LiveVolley } from "./context.ts";

/** How far a swing that meets only guards throws its hero back, in px. */
const REBOUND = 28;

const shot = blankShot();
const position = settleFields("position", { x: 0, y: 0, z: 0 });

export function targetOf({ id, size, radius, height, bulk, floorZ }: EnemyBody, { x, y, z }: Position): Target {
  return { id, size, radius, height, bulk, floorZ, x, y, z };
}

/** What this share of a hero's attack takes from an enemy of this strength. */
export const damageToEnemy = (hero: HeroView, share: number, strength: Strength, rules: Rules): number =>
  exactDamage(hero.stats.attack * hero.power * share * damageTakenFactor(rules, strength));

/** Returns whether the enemy's guard turned the attack aside. */
export function tryBlock(
  hero: HeroState,
  enemy: EnemyBody,
  move: HeroAttack,
  context: CombatContext,
  tick = hero.tick,
): boolean {
  if (!context.isBlocking(enemy, tick)) return false;
  context.emit({ type: "block", t: tickToMs(hero.tick), source: hero.id, target: enemy.id, move });
  return true;
}

/** Guards open and shut on half-beats. So that a swing on one is no gamble, it counts with the beat before it. */
function guardTickOf({ tick }: HeroState, { judgement }: AttackTiming, { tempo }: CombatContext): number {
  if (!judgement || Number.isInteger(judgement.beat)) return tick;
  return Math.min(tick, tickAt(tempo.msAt(judgement.beat)) - 2);
}

/** A swing that meets only guards rebounds: it interrupts its own hero, and empties its Groove. */
export function landSwing(hero: HeroState, move: Swing, timing: AttackTiming, context: CombatContext): void {
  const share = swingShare(move, hero) * timing.power;
  let hasLanded = false;
  let wasBlocked = false;
  for (const enemy of context.enemies) {
    if (!context.locate(enemy, hero.tick, position)) continue;
    if (!isSwungAt(hero, targetOf(enemy, position), move, context.terrain)) continue;
    if (tryBlock(hero, enemy, move, context, guardTickOf(hero, timing, context))) {
      wasBlocked = true;
      continue;
    }
    context.hitEnemy(hero, enemy, {
      move,
      share,
      timing,
      volley: undefined,
      isFirstOnEnemy: true,
      isFirst: !hasLanded,
    });
    hasLanded = true;
  }
  if (hasLanded && move !== "slam" && timing.judgement?.grade !== "miss") gainEnergy(hero, hero.stats.strike.energy);
  if (hasLanded || !wasBlocked) return;
  hero.groove = 0;
  if (!isDashing(hero)) interrupt(hero, -hero.faceX, -hero.faceY, REBOUND);
}

/** The hit of a hero's weapon, or of a shot that one of its abilities fired. */
export function hitWithShot(
  hero: HeroState,
  enemy: EnemyBody,
  { timing, volley, isFirstOnEnemy, isFirst }: Omit<HeroHit, "move" | "share">,
  context: CombatContext,
): void {
  const share = hero.stats.gun.damage * timing.power;
  context.hitEnemy(hero, enemy, { move: "shoot", share, timing, volley, isFirstOnEnemy, isFirst });
  if (isFirstOnEnemy && volley && !volley.ability)
    context.catalog.weapons.get(hero.weapon).hit?.(hero, enemy, timing, weaponRules(context.rules, hero.weapon));
}

/** A shot hits an enemy once, and is spent when it can pierce no more. It pierces no guard. */
function landShot(
  hero: HeroState,
  volley: LiveVolley,
  index: number,
  enemy: EnemyBody,
  timing: AttackTiming,
  context: CombatContext,
): void {
  if (tryBlock(hero, enemy, "shoot", context)) return context.spendShot(volley, index, hero.tick);
  const contacts = context.contactsOf(volley);
  const isFirstOnEnemy = contacts[enemy.id] === undefined;
  // Listing the contacts is slow, and the later shots of a burst seldom need it.
  const earlier = isFirstOnEnemy || volley.pierces > 0 ? Object.values(contacts) : [];
  const isFirst = isFirstOnEnemy && earlier.length === 0;
  context.addContact(volley, enemy.id, 1 << index, hero.tick);
  if (earlier.filter((bits) => isSpent(bits, index)).length >= volley.pierces)
    context.spendShot(volley, index, hero.tick);
  hitWithShot(hero, enemy, { timing, volley, isFirstOnEnemy, isFirst }, context);
}

/** Moves a hero's own shots to its tick. */
export function stepShots(hero: HeroState, volley: LiveVolley, timing: AttackTiming, context: CombatContext): void {
  let index = 0;
  const isTouched = (enemy: EnemyBody): boolean =>
    context.locate(enemy, hero.tick, position) &&
    shotTouches(volley, shot, position, enemy, hero.stats.gun.assistRadius + extraRadius(enemy)) &&
    !isSpent(context.contactsOf(volley)[enemy.id] ?? 0, index);
  for (; index < volley.count; index++) {
    if (isSpent(volley.spent, index) || !placeShot(volley, index, hero.tick, shot)) continue;
    const enemy = context.findEnemy(hero, shot, volley.radius, isTouched);
    if (enemy && !isCoverBetween(volley, shot, context.terrain)) landShot(hero, volley, index, enemy, timing, context);
  }
}
