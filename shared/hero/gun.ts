import type { HeroInput } from "../protocol/input.ts";
import { flightUpToWalls } from "../space/floors.ts";
import { clamp } from "../space/geometry.ts";
import type { Judgement } from "../time/grading.ts";
import { LONG_AGO, msToTicks } from "../time/ticks.ts";
import { aimShots } from "./aim.ts";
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
  const { gun, dash } = hero.stats;
  if (hero.tick - hero.dashTick < msToTicks(dash.ms) + msToTicks(dash.recoveryMs)) return false;
  // A magazine always holds the same number of bursts: shots that an ability adds to one are free.
  const cost = Math.max(1, Math.round((hero.magazine * gun.shots) / gun.magazine));
  const shots = hero.shots * Math.min(1, hero.ammo / cost);
  const aimed = aimShots(hero, input, clamp(Math.floor(shots), 1, MAX_SHOTS), context);
  const fired = context.catalog.weapons.get(hero.weapon).fire(aimed, { ...context.rules.weapons?.[hero.weapon] });
  const flight = flightUpToWalls(fired, context.terrain.features);
  face(hero, aimed.dirX, aimed.dirY, context);
  hero.ammo = Math.max(0, hero.ammo - cost);
  hero.attack = "shoot";
  hero.attackTick = hero.firedTick = hero.tick;
  context.acted(hero, "shoot");
  context.fired(hero, flight, { power: (timing.power * shots) / flight.count, judgement: timing.judgement });
  if (isOverheated(hero)) {
    hero.coolBeat = Math.ceil(beat) + gun.overheatBeats;
    hero.reloadBeat = Math.ceil(beat) + gun.reloadBeats;
    context.acted(hero, "overheat");
  }
  return true;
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
