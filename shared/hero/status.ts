import { msToTicks } from "../time/ticks.ts";
import type { HeroView } from "../protocol/view.ts";
import type { Rules } from "../rules/rules.ts";
import { airTicks, hasTrait, TRAITS } from "./traits.ts";

/** Each of these answers for the hero's own tick. */

export const isDown = (hero: HeroView): boolean => hero.hp <= 0;
export const isStanding = (hero: HeroView): boolean => hero.hp > 0;

export const isDashing = (hero: HeroView, rules: Rules): boolean =>
  hero.tick - hero.dashTick < msToTicks(rules.hero.dash.ms);

/** A hit is resolved after the hero's step, so the stun covers the ticks that follow `stunTick`. */
export const isStunned = (hero: HeroView, rules: Rules): boolean =>
  hero.tick - hero.stunTick <= msToTicks(rules.hero.hitstunMs);

export const isAirborne = (hero: HeroView, rules: Rules): boolean => hero.tick - hero.jumpTick < airTicks(hero, rules);

export const isFollowingThrough = (hero: HeroView, rules: Rules): boolean =>
  hero.tick - hero.attackTick < msToTicks(rules.hero.strike.rootMs);

export const isRooted = (hero: HeroView, rules: Rules): boolean =>
  hero.attack !== "shoot" && isFollowingThrough(hero, rules);

export function isDashReady(hero: HeroView, beat: number, rules: Rules): boolean {
  const isSecond = beat > hero.dashBeat && hasTrait(hero, TRAITS.doubleDash);
  return beat - (isSecond ? hero.priorDashBeat : hero.dashBeat) >= rules.hero.dash.cooldownBeats;
}

export const isOverheated = (hero: HeroView): boolean => hero.ammo === 0;
