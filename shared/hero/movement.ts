import { LONG_AGO, msToTicks, TICKS_PER_SECOND } from "../time/ticks.ts";
import type { HeroInput } from "../protocol/input.ts";
import type { Rules } from "../rules/rules.ts";
import { arcHeight, isDirection, lengthOf } from "../space/geometry.ts";
import { isLane, moveBody } from "../space/terrain.ts";
import type { HeroContext, HeroState } from "./context.ts";
import { isAirborne, isDashing, isDashReady, isRooted, isStunned } from "./status.ts";
import { airTicks, hasTrait, TRAITS } from "./traits.ts";

/** How long the thrust of a Recoil Drive lasts. */
const RECOIL_TICKS = 10;

/** Turns the hero along a vector, less its depth in a lane. Returns false, and does not turn, if nothing is left. */
export function face(hero: HeroState, x: number, y: number, { terrain }: HeroContext): boolean {
  const depth = isLane(terrain) ? 0 : y;
  const length = lengthOf(x, depth);
  if (!isDirection(length)) return false;
  hero.faceX = x / length;
  hero.faceY = depth / length;
  return true;
}

/** Goes the way the hero is steered, or else faces. Returns false during the cooldown. */
export function tryDash(hero: HeroState, input: HeroInput, beat: number, context: HeroContext): boolean {
  const { rules } = context;
  if (!isDashReady(hero, beat, rules)) return false;
  face(hero, input.moveX, input.moveY, context);
  const step = rules.hero.dash.distance / msToTicks(rules.hero.dash.ms);
  hero.slideX = hero.faceX * step;
  hero.slideY = hero.faceY * step;
  hero.dashTick = hero.tick;
  hero.priorDashBeat = hero.dashBeat;
  hero.dashBeat = beat;
  context.acted(hero, "dash");
  return true;
}

/** Hitstun, the end of the current action and knockback along a unit vector: an interrupt is all three. */
export function interrupt(hero: HeroState, dirX: number, dirY: number, knockback: number, rules: Rules): void {
  const step = knockback / msToTicks(rules.hero.hitstunMs);
  hero.stunTick = hero.tick;
  hero.attackTick = LONG_AGO;
  hero.chain = 0;
  hero.slideX = dirX * step;
  hero.slideY = dirY * step;
}

/** px per second, added the way the hero runs, just after it fires. */
function recoilSpeed(hero: HeroState, rules: Rules): number {
  if (!hasTrait(hero, TRAITS.recoilDrive) || hero.tick - hero.firedTick >= RECOIL_TICKS) return 0;
  const { thrust, most } = rules.abilities.recoilDrive;
  return (Math.min(most, thrust * hero.power) * TICKS_PER_SECOND) / RECOIL_TICKS;
}

function run(hero: HeroState, input: HeroInput, context: HeroContext): void {
  if (!face(hero, input.moveX, input.moveY, context)) return;
  // In a lane, up or down held with a direction must not slow the run.
  const { radius } = context.rules.hero;
  const push = lengthOf(input.moveX, input.moveY);
  const step =
    ((isDirection(push) ? Math.min(1, push) : 0) * (hero.speed + recoilSpeed(hero, context.rules))) / TICKS_PER_SECOND;
  moveBody(hero, hero.faceX * step, hero.faceY * step, radius, context.terrain);
}

export function moveHero(hero: HeroState, input: HeroInput, context: HeroContext): void {
  const { rules } = context;
  const stunned = isStunned(hero, rules);
  if (input.jump && !stunned && !isAirborne(hero, rules)) {
    hero.jumpTick = hero.tick - 1;
    context.acted(hero, "jump");
  }
  hero.z = arcHeight((hero.tick - hero.jumpTick) / airTicks(hero, rules), rules.hero.jump.height);
  if (stunned || isDashing(hero, rules)) moveBody(hero, hero.slideX, hero.slideY, rules.hero.radius, context.terrain);
  else if (!isRooted(hero, rules)) run(hero, input, context);
}
