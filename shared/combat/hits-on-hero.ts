import type { HeroState } from "../hero/context.ts";
import { interrupt } from "../hero/movement.ts";
import { canBeHit, isDashing, isDown } from "../hero/status.ts";
import type { DamageSpec, MeleeHitboxView, SeekerView } from "../protocol/attacks.ts";
import { exactDamage, excessOver } from "../rules/strength.ts";
import { blankShot, isSpent } from "../space/flight.ts";
import { distanceBetween, isDirection, type Mutable } from "../space/geometry.ts";
import { dashedOutOf, hitboxCovers } from "../space/hitbox.ts";
import { isSeekerOver, seekerTouches, stepSeeker } from "../space/seeker.ts";
import { endsOnHit, mayReach, touchesHero } from "../space/shot-contact.ts";
import { connectDelay } from "../time/grading.ts";
import { LONG_AGO, msToTicks, NEVER, tickToMs } from "../time/ticks.ts";
import type { CombatContext, LiveVolley } from "./context.ts";
import { shelterFactor, tryParry } from "./shield.ts";

export type EnemyAttack = Pick<MeleeHitboxView, "source" | "move" | "strength" | "damageSpec">;

const ALL_SHOTS = -1;
const shot = blankShot();

/** The one place where a hero loses HP to an attack. (dirX, dirY) is the way that an interrupt throws it. */
export function hitHero(
  hero: HeroState,
  attack: EnemyAttack,
  dirX: number,
  dirY: number,
  context: CombatContext,
): void {
  const { source, move, strength, damageSpec } = attack;
  const dealt = (damageSpec.damage + damageSpec.share * hero.maxHp) * context.rules.threat.damage;
  const sheltered = shelterFactor(hero, dirX, dirY, context.heroes);
  const impact = { damage: dealt * sheltered, interrupts: damageSpec.interrupts };
  context.guard(hero, impact);
  const { interrupts } = impact;
  const damage = exactDamage(impact.damage);
  const knockback = interrupts ? damageSpec.knockback : 0;
  const shielded = Math.min(hero.shield, damage);
  const excess = excessOver(damage, Math.min(damage - shielded, hero.hp - hero.minHp));
  hero.shield -= shielded;
  hero.hp = Math.max(hero.minHp, exactDamage(hero.hp - damage + shielded));
  if (hero.stats.hitGraceMs > 0) hero.graceTick = hero.tick + msToTicks(hero.stats.hitGraceMs);
  if (interrupts) interrupt(hero, dirX, dirY, knockback);
  const t = tickToMs(hero.tick);
  context.emit({ type: "hit", t, source, target: hero.id, move, damage, excess, interrupts, knockback, strength });
  if (sheltered < 1) context.emit({ type: "act", t, id: hero.id, act: "sheltered" });
  context.hurt(hero, damage);
}

function reportDodge(hero: HeroState, move: string, context: CombatContext): void {
  // A dash that evades something does not tire its hero, so the one before it is forgotten.
  if (hero.stats.dash.tiredBeats > 0) hero.priorDashBeat = LONG_AGO;
  context.emit({ type: "dodge", t: tickToMs(hero.tick), id: hero.id, move });
}

/** A hero takes at most one melee hit a beat. */
function collideHitbox(hero: HeroState, hitbox: MeleeHitboxView, context: CombatContext): void {
  if (hitbox.cancelTick !== NEVER || !canBeHit(hero)) return;
  const beat = context.tempo.beatOf(hitbox.landTick);
  if (isDashing(hero)) {
    if (!hitboxCovers(hitbox, hero) && !dashedOutOf(hitbox, hero)) return;
    reportDodge(hero, hitbox.move, context);
    tryParry(hero, hitbox.source, "blow", context);
  } else if (hero.meleeHitBeat !== beat && hitboxCovers(hitbox, hero)) {
    hero.meleeHitBeat = beat;
    const distance = distanceBetween(hero, hitbox);
    if (hitbox.shape === "box" || !isDirection(distance)) hitHero(hero, hitbox, hitbox.dirX, hitbox.dirY, context);
    else hitHero(hero, hitbox, (hero.x - hitbox.x) / distance, (hero.y - hitbox.y) / distance, context);
  }
}

export function collideHitboxes(hero: HeroState, context: CombatContext): void {
  const landTick = hero.tick - connectDelay(context.rules);
  for (const hitbox of context.hitboxes) if (hitbox.landTick === landTick) collideHitbox(hero, hitbox, context);
}

/** A hero meets each shot once: one that was dashed through cannot hit as the dash ends. A shield stops it for all. */
export function collideShots(
  hero: HeroState,
  volley: LiveVolley,
  damageSpec: DamageSpec,
  context: CombatContext,
): void {
  const { id, tick } = hero;
  const { source, move, strength = "boss" } = volley;
  if (volley.shape === "bothWays" && tick === volley.launchTick && isDashing(hero)) {
    context.addContact(volley, id, ALL_SHOTS, tick);
    reportDodge(hero, move, context);
    tryParry(hero, source, "shot", context);
  }
  if (!mayReach(volley, tick, hero, volley.radius + hero.stats.radius)) return;
  for (let index = 0; index < volley.count; index++) {
    if (!canBeHit(hero) || !touchesHero(volley, index, hero, context.terrain, shot)) continue;
    const met = context.contactsOf(volley)[id] ?? 0;
    if (isSpent(met, index) || context.isShotGone(volley, index, tick)) continue;
    context.addContact(volley, id, 1 << index, tick);
    if (isDashing(hero)) {
      if (hero.modifiers.parry && volley.shape !== "ring") context.spendShot(volley, index, tick);
      if (met !== 0) continue;
      reportDodge(hero, move, context);
      tryParry(hero, source, "shot", context);
    } else {
      if (endsOnHit(volley)) context.spendShot(volley, index, tick);
      hitHero(hero, { source, move, strength, damageSpec }, shot.dirX, shot.dirY, context);
    }
  }
}

/** Returns whether the seeker is gone. One that is dashed through turns and comes again, but a shield stops it. */
function collideSeeker(hero: HeroState, seeker: Mutable<SeekerView>, context: CombatContext): boolean {
  stepSeeker(seeker, hero);
  if (isDown(hero) || isSeekerOver(seeker, hero.tick, context.terrain)) return true;
  if (!canBeHit(hero) || !seekerTouches(seeker, hero)) return false;
  if (!isDashing(hero)) {
    hitHero(hero, seeker, seeker.dirX, seeker.dirY, context);
    return true;
  }
  if (seeker.dodgedTick !== hero.dashTick) reportDodge(hero, seeker.move, context);
  seeker.dodgedTick = hero.dashTick;
  tryParry(hero, seeker.source, "shot", context);
  return hero.modifiers.parry !== undefined;
}

/** Seekers move on their target's timeline, so that each homes on the hero where its player saw it. */
export function collideSeekers(hero: HeroState, context: CombatContext): void {
  for (const seeker of context.seekers) {
    if (seeker.target === hero.id && hero.tick > seeker.launchTick && collideSeeker(hero, seeker, context))
      context.removeSeeker(seeker);
  }
}
