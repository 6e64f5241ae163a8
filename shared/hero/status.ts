import type { HeroView } from "../protocol/actors.ts";
import { msToTicks } from "../time/ticks.ts";
import { airTicks } from "./stats.ts";

// Each of these answers for the hero's own tick.

export const isDown = (hero: HeroView): boolean => hero.hp <= 0;
export const isStanding = (hero: HeroView): boolean => hero.hp > 0;
export const canBeHit = (hero: HeroView): boolean => hero.hp > 0 && hero.tick >= hero.graceTick;

export const isDashing = (hero: HeroView): boolean => hero.tick - hero.dashTick < msToTicks(hero.stats.dash.ms);

/** A hit is resolved after the hero's step, so the stun covers the ticks that follow `stunTick`. */
export const isStunned = (hero: HeroView): boolean => hero.tick - hero.stunTick <= msToTicks(hero.stats.hitstunMs);

export const isAirborne = (hero: HeroView): boolean =>
  hero.tick - hero.jumpTick < airTicks(hero) || hero.z < hero.floorZ;

/** Without a recovery, a hero who jumped all the time would stay above every low shot. */
export const isJumpReady = (hero: HeroView): boolean =>
  hero.tick - hero.jumpTick >= airTicks(hero) + msToTicks(hero.stats.jump.recoveryMs);

export const isFollowingThrough = (hero: HeroView): boolean =>
  hero.tick - hero.attackTick < msToTicks(hero.stats.strike.rootMs);

export const isRooted = (hero: HeroView): boolean => hero.attack !== "shoot" && isFollowingThrough(hero);

/** A dash that was made as soon as it could be, and evaded nothing, tires the hero. So dashing blindly does not pay. */
function dashCooldown({ dashBeat, priorDashBeat, stats }: HeroView): number {
  const { cooldownBeats, tiredBeats } = stats.dash;
  return cooldownBeats + (dashBeat - priorDashBeat <= cooldownBeats ? tiredBeats : 0);
}

export function isDashReady(hero: HeroView, beat: number): boolean {
  const isSecond = beat > hero.dashBeat && hero.modifiers.hasSecondDash;
  return beat - (isSecond ? hero.priorDashBeat : hero.dashBeat) >= dashCooldown(hero);
}

/** The gun cannot fire during a dash, nor just after it. */
export const isRecoveringFromDash = ({ dashTick, stats: { dash } }: HeroView, tick: number): boolean =>
  tick - dashTick < msToTicks(dash.ms) + msToTicks(dash.recoveryMs);

export const isOverheated = (hero: HeroView): boolean => hero.ammo === 0;
