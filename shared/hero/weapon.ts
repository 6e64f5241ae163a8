import type { HeroInput } from "../protocol/input.ts";
import { weaponRules } from "../rules/rules.ts";
import type { Judgement } from "../time/grading.ts";
import { LONG_AGO, msToTicks } from "../time/ticks.ts";
import type { AttackTiming, HeroContext, HeroState } from "./context.ts";
import { Gun, type PressShoot } from "./gun.ts";
import { isOverheated } from "./status.ts";

/** Returns false if nothing came of it, as during a dash and its recovery. The gun must not be overheated. */
export function tryFire(
  hero: HeroState,
  input: HeroInput,
  beat: number,
  { power, judgement }: AttackTiming,
  context: HeroContext,
): boolean {
  const weapon = context.catalog.weapons.get(hero.weapon);
  const rules = weaponRules(context.rules, hero.weapon);
  const gun = new Gun(hero, input, context);
  const pull = { beat, power, judgement };
  const isUsed = weapon.pull ? weapon.pull(gun, pull, rules) : gun.isReady;
  if (isUsed && !weapon.pull) {
    const aimed = gun.aim();
    gun.fire(weapon.fire?.(aimed, rules) ?? aimed, pull, 1, aimed);
  }
  gun.finish();
  return isUsed;
}

/** Lets a weapon go on with what an earlier press began. */
export function stepWeapon(hero: HeroState, input: HeroInput, context: HeroContext, pressShoot: PressShoot): void {
  const weapon = context.catalog.weapons.get(hero.weapon);
  if (!weapon.step || !hero.weaponState) return;
  const gun = new Gun(hero, input, context, pressShoot);
  weapon.step(gun, hero.weaponState, weaponRules(context.rules, hero.weapon));
  gun.finish();
}

/** A Shoot press on an overheated gun. Only the first wrong one adds to the wait, so that the gun always cools. */
export function pressReload(hero: HeroState, { beat, grade }: Judgement, context: HeroContext): void {
  if (beat === hero.reloadBeat && grade !== "miss") {
    hero.ammo = hero.magazine;
    context.acted(hero, "reload");
  } else if (hero.reloadBeat === LONG_AGO) {
    context.acted(hero, "fizzle");
  } else {
    hero.coolBeat += hero.stats.gun.jamBeats;
    hero.reloadBeat = LONG_AGO;
    context.acted(hero, "jam");
  }
}

/** On each tick: cools an overheated gun, and refills one that has rested. */
export function updateGun(hero: HeroState, { rules, tempo }: HeroContext): void {
  const { gun } = hero.stats;
  if (hero.ammo >= hero.magazine) return;
  if (isOverheated(hero)) {
    // It cools as the Good window of its beat opens, so that an early press on that beat fires.
    if (hero.tick >= tempo.tickOf(hero.coolBeat) - msToTicks(rules.beat.goodMs)) hero.ammo = hero.magazine;
    return;
  }
  const refilling = hero.tick - hero.firedTick - msToTicks(gun.restMs);
  if (refilling >= 0 && refilling % msToTicks(gun.refillMs) === 0) {
    hero.ammo = Math.min(hero.magazine, hero.ammo + Math.ceil(hero.magazine / gun.magazine));
  }
}
