import type { Judgement } from "../time/grading.ts";
import { beatToTick, LONG_AGO, msToTicks } from "../time/ticks.ts";
import type { HeroInput } from "../protocol/input.ts";
import type { Rules } from "../rules/rules.ts";
import { clamp } from "../space/geometry.ts";
import { aimBurst } from "./aim.ts";
import type { AttackTiming, HeroContext, HeroState } from "./context.ts";
import { face } from "./movement.ts";
import { isOverheated } from "./status.ts";

/** More than this many in a burst add to their damage instead of their number. */
const MAX_SHOTS = 12;

/** Returns false during a dash and its recovery. The gun must not be overheated. */
export function tryFire(
  hero: HeroState,
  input: HeroInput,
  beat: number,
  timing: AttackTiming,
  context: HeroContext,
): boolean {
  const { gun, dash } = context.rules.hero;
  if (hero.tick - hero.dashTick < msToTicks(dash.ms) + msToTicks(dash.recoveryMs)) return false;
  // A magazine always holds the same number of bursts: shots that a link adds to one are free.
  const cost = Math.max(1, Math.round((hero.magazine * gun.shots) / gun.magazine));
  const shots = hero.shots * Math.min(1, hero.ammo / cost);
  const flight = aimBurst(hero, input, clamp(Math.floor(shots), 1, MAX_SHOTS), context);
  face(hero, flight.dirX, flight.dirY, context);
  hero.ammo = Math.max(0, hero.ammo - cost);
  hero.attack = "shoot";
  hero.attackTick = hero.firedTick = hero.tick;
  context.acted(hero, "shoot");
  context.fired(hero, flight, { ...timing, power: (timing.power * shots) / flight.count });
  if (isOverheated(hero)) {
    hero.coolBeat = Math.ceil(beat) + gun.overheatBeats;
    hero.reloadBeat = Math.ceil(beat) + gun.reloadBeats;
    context.acted(hero, "overheat");
  }
  return true;
}

/** A Shoot press on an overheated gun. Only the first wrong one adds to the wait, so that the gun always cools. */
export function pressReload(hero: HeroState, { beat, grade }: Judgement, context: HeroContext): void {
  const { gun } = context.rules.hero;
  if (beat === hero.reloadBeat && grade !== "miss") {
    hero.ammo = hero.magazine;
    context.acted(hero, "reload");
  } else if (hero.reloadBeat === LONG_AGO) {
    context.acted(hero, "fizzle");
  } else {
    hero.coolBeat += gun.jamBeats;
    hero.reloadBeat = LONG_AGO;
    context.acted(hero, "jam");
  }
}

export function restGun(hero: HeroState, rules: Rules): void {
  const { gun } = rules.hero;
  if (hero.ammo >= hero.magazine) return;
  if (isOverheated(hero)) {
    // It cools as the Good window of its beat opens, so that an early press on that beat fires.
    if (hero.tick >= beatToTick(hero.coolBeat) - msToTicks(rules.beat.goodMs)) hero.ammo = hero.magazine;
    return;
  }
  const refilling = hero.tick - hero.firedTick - msToTicks(gun.restMs);
  if (refilling >= 0 && refilling % msToTicks(gun.refillMs) === 0) {
    hero.ammo = Math.min(hero.magazine, hero.ammo + Math.ceil(hero.magazine / gun.magazine));
  }
}
