import type { HeroInput } from "../protocol/input.ts";
import { stopAtRubble } from "../space/breakables.ts";
import { driftOf } from "../space/currents.ts";
import { arcHeight, isDirection, lengthOf } from "../space/geometry.ts";
import { isLane, moveBody } from "../space/terrain.ts";
import type { Judgement } from "../time/grading.ts";
import { LONG_AGO, msToTicks, TICKS_PER_SECOND } from "../time/ticks.ts";
import type { HeroContext, HeroState } from "./context.ts";
import { canJump, stepHeight, stopAtWalls, tryDrop } from "./footing.ts";
import { stepRelief } from "./relief-footing.ts";
import { airTicks } from "./stats.ts";
import { isAirborne, isDashing, isDashReady, isRooted, isStunned } from "./status.ts";

/** How long a gun's recoil drives its hero on. */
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

/** Dashes the way that the hero is steered, or else faces. Returns false during the cooldown. */
export function tryDash(hero: HeroState, input: HeroInput, judgement: Judgement, context: HeroContext): boolean {
  // The cooldown counts from the nearest whole beat, even for a dash that was graded on a half-beat.
  const beat = judgement.errorMs < 0 ? Math.floor(judgement.beat) : Math.ceil(judgement.beat);
  if (!isDashReady(hero, beat)) return false;
  face(hero, input.moveX, input.moveY, context);
  const { parry } = hero.modifiers;
  const ticks = msToTicks(hero.stats.dash.ms);
  const step = (hero.stats.dash.distance * (parry && isAirborne(hero) ? parry.airFactor : 1)) / ticks;
  if (parry) hero.parryEndTick = judgement.grade === "miss" || isAirborne(hero) ? LONG_AGO : hero.tick + ticks - 1;
  hero.slideX = hero.faceX * step;
  hero.slideY = hero.faceY * step;
  hero.dashTick = hero.tick;
  hero.priorDashBeat = hero.dashBeat;
  hero.dashBeat = beat;
  context.acted(hero, "dash");
  return true;
}

/** An interrupt stuns the hero, ends its action and knocks it back along a unit vector. */
export function interrupt(hero: HeroState, dirX: number, dirY: number, knockback: number): void {
  const step = knockback / msToTicks(hero.stats.hitstunMs);
  hero.stunTick = hero.tick;
  hero.attackTick = LONG_AGO;
  hero.chain = 0;
  hero.slideX = dirX * step;
  hero.slideY = dirY * step;
}

/** The px per second that are added to the hero's run just after it fires. */
function recoilSpeed({ modifiers, tick, firedTick, power }: HeroState): number {
  if (tick - firedTick >= RECOIL_TICKS) return 0;
  return (Math.min(modifiers.mostRecoil, modifiers.recoil * power) * TICKS_PER_SECOND) / RECOIL_TICKS;
}

function run(hero: HeroState, input: HeroInput, context: HeroContext): void {
  if (!face(hero, input.moveX, input.moveY, context)) return;
  // In a lane, up or down held with a direction must not slow the run.
  const push = lengthOf(input.moveX, input.moveY);
  const step = ((isDirection(push) ? Math.min(1, push) : 0) * (hero.speed + recoilSpeed(hero))) / TICKS_PER_SECOND;
  moveBody(hero, hero.faceX * step, hero.faceY * step, hero.stats.radius, context.terrain);
}

function pressJump(hero: HeroState, input: HeroInput, context: HeroContext): void {
  const { features } = context.terrain;
  if ((features && tryDrop(hero, input, features)) || !canJump(hero)) return;
  hero.jumpTick = hero.tick - 1;
  hero.z = hero.floorZ;
  context.acted(hero, "jump");
}

export function moveHero(hero: HeroState, input: HeroInput, context: HeroContext): void {
  const { stats, x, y } = hero;
  const { features } = context.terrain;
  const stunned = isStunned(hero);
  if (input.jump && !stunned) pressJump(hero, input, context);
  if (stunned || isDashing(hero)) moveBody(hero, hero.slideX, hero.slideY, stats.radius, context.terrain);
  else if (!isRooted(hero)) run(hero, input, context);
  if (features) {
    const drift = isDashing(hero) ? undefined : driftOf(hero, features, context.tempo, hero.tick);
    if (drift) moveBody(hero, drift.x, drift.y, stats.radius, context.terrain);
    stopAtWalls(hero, x, features);
    stopAtRubble(hero, x, y, stats.radius, context.terrain, hero.tick);
    stepHeight(hero, features, context);
  } else if (context.terrain.relief) {
    stepRelief(hero, { x, y }, context.terrain);
  } else {
    hero.z = arcHeight((hero.tick - hero.jumpTick) / airTicks(hero), stats.jump.height);
  }
}
