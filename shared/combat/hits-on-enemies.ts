import type { AttackTiming, EnemyBody, HeroState, Target } from "../hero/context.ts";
import { extraRadius, gainEnergy, isSwungAt, swingShare, type Swing } from "../hero/melee.ts";
import type { Strength } from "../protocol/names.ts";
import type { HeroView, Position } from "../protocol/view.ts";
import type { Rules } from "../rules/rules.ts";
import { damageTakenFactor, exactDamage } from "../rules/strength.ts";
import { blankShot, isSpent, placeShot, shotTouches } from "../space/flight.ts";
import { isCoverBetween } from "../space/terrain.ts";
import type { CombatContext, LiveVolley } from "./context.ts";

const shot = blankShot();
const position = { x: 0, y: 0, z: 0 };

export function targetOf({ id, size, radius, height, bulk }: EnemyBody, { x, y, z }: Position): Target {
  return { id, size, radius, height, bulk, x, y, z };
}

/** What this share of a hero's attack takes from an enemy of this strength. */
export const damageToEnemy = (hero: HeroView, share: number, strength: Strength, rules: Rules): number =>
  exactDamage(hero.stats.attack * hero.power * share * damageTakenFactor(rules, strength));

export function landSwing(hero: HeroState, move: Swing, timing: AttackTiming, context: CombatContext): void {
  const share = swingShare(move, hero) * timing.power;
  let hasLanded = false;
  for (const enemy of context.enemies) {
    if (!context.locate(enemy, hero.tick, position)) continue;
    if (!isSwungAt(hero, targetOf(enemy, position), move, context.terrain)) continue;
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
}

/** Moves a hero's own shots to its tick. Each hits an enemy once, and is spent when it can pierce no more. */
export function stepShots(hero: HeroState, volley: LiveVolley, timing: AttackTiming, context: CombatContext): void {
  const { tick } = hero;
  const { assistRadius, damage } = hero.stats.gun;
  for (let index = 0; index < volley.count; index++) {
    if (isSpent(volley.spent, index) || !placeShot(volley, index, tick, shot)) continue;
    const contacts = context.contactsOf(volley);
    const enemy = context.findEnemy(
      hero,
      shot,
      volley.radius,
      (candidate) =>
        context.locate(candidate, tick, position) &&
        shotTouches(volley, shot, position, candidate, assistRadius + extraRadius(candidate)) &&
        !isSpent(contacts[candidate.id] ?? 0, index),
    );
    if (!enemy || isCoverBetween(volley, shot, context.terrain)) continue;
    const earlier = Object.values(contacts);
    const isFirstOnEnemy = contacts[enemy.id] === undefined;
    context.addContact(volley, enemy.id, 1 << index, tick);
    if (earlier.filter((bits) => isSpent(bits, index)).length >= volley.pierces) context.spendShot(volley, index, tick);
    const share = damage * timing.power;
    context.hitEnemy(hero, enemy, { move: "shoot", share, timing, volley, isFirstOnEnemy, isFirst: !earlier.length });
  }
}
