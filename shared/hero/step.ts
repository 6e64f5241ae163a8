import { IDLE_INPUT, MAX_PRESSES_PER_TICK, type HeroInput, type Press } from "../protocol/input.ts";
import type { Action } from "../protocol/names.ts";
import type { Rules } from "../rules/rules.ts";
import { judgePress, type Judgement } from "../time/grading.ts";
import { TICK_MS, tickToMs } from "../time/ticks.ts";
import type { AttackTiming, HeroContext, HeroState } from "./context.ts";
import { strike, trySlam } from "./melee.ts";
import { isSpendingOnFields, windUpEnergy } from "./era-field.ts";
import { moveHero, tryDash } from "./movement.ts";
import { isDown, isFollowingThrough, isOverheated, isStunned } from "./status.ts";
import { pressReload, stepWeapon, tryFire, updateGun } from "./weapon.ts";

const GRADED_BEAT = {
  strike: "gradedAttackBeat",
  shoot: "gradedAttackBeat",
  slam: "gradedAttackBeat",
  dash: "gradedDashBeat",
  anchor: "gradedAnchorBeat",
} as const;

const grooveFactor = (hero: HeroState, { groove }: Rules): number =>
  1 + ((groove.bonus + hero.modifiers.grooveBonus) * hero.groove) / groove.max;

/**
 * Pressing Anchor on every beat holds every anchor without a look at the beat track, so it costs what a Miss costs. The
 * rest is over before the next anchor can fall due.
 */
const isAnchorResting = (hero: HeroState, beat: number, { rules: { anchor }, tempo }: HeroContext): boolean =>
  beat - hero.gradedAnchorBeat <= Math.min(anchor.restBeats, anchor.everyBeats - 1) && !isSpendingOnFields(hero, tempo);

/** A half-beat usually counts only inside the Perfect window, since Good windows on both leave almost no way to miss. */
function halfBeatWindow({ modifiers }: HeroState, action: Action, { beat }: Rules): number | undefined {
  if (!modifiers.gradesHalfBeats || action === "anchor") return undefined;
  return modifiers.halfBeatMs ?? (action === "dash" ? undefined : beat.perfectMs);
}

function breakGroove(hero: HeroState, beat: number): void {
  const { forgiveBeats } = hero.modifiers;
  hero.chain = 0;
  if (forgiveBeats > 0 && beat - hero.forgivenBeat >= forgiveBeats && hero.groove > 0) hero.forgivenBeat = beat;
  else hero.groove = 0;
}

/** Returns whether the action came out. An on-beat attack cuts short the one before it; a Miss cannot. */
function perform(
  hero: HeroState,
  input: HeroInput,
  action: Action,
  judgement: Judgement,
  timing: AttackTiming,
  context: HeroContext,
): boolean {
  if (action === "anchor") return true;
  if (action === "shoot" && isOverheated(hero)) {
    pressReload(hero, judgement, context);
    return true;
  }
  if (isStunned(hero)) return false;
  if (action === "dash") return tryDash(hero, input, judgement, context);
  if (judgement.grade === "miss" && isFollowingThrough(hero)) return false;
  if (action === "shoot") return tryFire(hero, input, judgement.beat, timing, context);
  if (action === "slam") return trySlam(hero, timing, context);
  strike(hero, input, timing, context);
  return true;
}

/** A grade depends only on the hero's own presses, never on the fight, so a client can show it at once and be right. */
function press(hero: HeroState, input: HeroInput, { action, atMs }: Press, context: HeroContext): void {
  const { rules } = context;
  const slot = GRADED_BEAT[action];
  const judgement = judgePress(atMs, hero.tick, hero[slot], context, halfBeatWindow(hero, action, rules));
  const breaksGroove =
    judgement.grade === "miss" || (action === "anchor" && isAnchorResting(hero, judgement.beat, context));
  hero[slot] = Math.max(hero[slot], judgement.beat);
  if (breaksGroove) breakGroove(hero, judgement.beat);
  const weight = Number.isInteger(judgement.beat) ? 1 : hero.modifiers.halfBeatPower;
  const timing = { power: rules.beat.power[judgement.grade] * weight * grooveFactor(hero, rules), judgement };
  if (!breaksGroove) hero.groove = Math.min(rules.groove.max, hero.groove + (hero.modifiers.groovePerPress ?? 1));
  context.judged(hero, action, judgement);
  if (!perform(hero, input, action, judgement, timing, context)) context.acted(hero, "fizzle");
}

/** Letting go of a button has no stamp, so it is taken to be in the middle of the tick that first shows it. */
function pressShoot(hero: HeroState, input: HeroInput, context: HeroContext): void {
  press(hero, input, { action: "shoot", atMs: tickToMs(hero.tick) - TICK_MS / 2 }, context);
}

function pressAll(hero: HeroState, input: HeroInput, context: HeroContext): void {
  for (const pressed of input.presses.slice(0, MAX_PRESSES_PER_TICK)) press(hero, input, pressed, context);
}

function onBeat(hero: HeroState, input: HeroInput, context: HeroContext): void {
  const { rules, tempo } = context;
  const beat = tempo.beatOf(hero.tick);
  const lastPressed = Math.max(hero.gradedAttackBeat, hero.gradedDashBeat, hero.gradedAnchorBeat);
  if (hero.groove > 0 && beat - lastPressed > rules.groove.idleBeats) hero.groove--;
  if (hero.modifiers.field) windUpEnergy(hero, hero.modifiers.field.windBeats, beat);
  if (input.firing && hero.gradedAttackBeat < beat && !isOverheated(hero) && !isStunned(hero)) {
    const power = hero.stats.gun.heldPower * grooveFactor(hero, rules);
    tryFire(hero, input, beat, { power, judgement: undefined }, context);
  }
}

/** Advances a hero by one tick of its own timeline. The server and a predicting client run this same code. */
export function stepHero(hero: HeroState, given: HeroInput, context: HeroContext): void {
  const { tempo } = context;
  hero.tick++;
  const input = isDown(hero) || tempo.isCountIn(hero.tick) ? IDLE_INPUT : given;
  updateGun(hero, context);
  if (hero.eraField && hero.tick >= hero.eraField.endTick) hero.eraField = undefined;
  if (hero.weaponState) stepWeapon(hero, input, context, pressShoot);
  if (input.presses.length > 0) pressAll(hero, input, context);
  if (tempo.isBeatTick(hero.tick)) onBeat(hero, input, context);
  moveHero(hero, input, context);
}
