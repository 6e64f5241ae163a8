import { beatToTick, msToTicks } from "../time/ticks.ts";
import type { HeroView, Point } from "../protocol/view.ts";
import type { Rules } from "../rules/rules.ts";
import { headingAt } from "../space/angles.ts";

/** The abilities that a predicting client must know of, as bits of `HeroView.traits`. */
export const TRAITS = {
  doubleDash: 1,
  updraft: 2,
  recoilDrive: 4,
  syncopation: 8,
  metronome: 16,
  wideArc: 32,
} as const;

export const hasTrait = (hero: HeroView, trait: number): boolean => (hero.traits & trait) !== 0;

export const airTicks = (hero: HeroView, rules: Rules): number =>
  msToTicks(rules.hero.jump.ms * (hasTrait(hero, TRAITS.updraft) ? rules.abilities.updraft.airTime : 1));

export const strikeReach = (hero: HeroView, rules: Rules): number =>
  rules.hero.strike.reach * (hasTrait(hero, TRAITS.wideArc) ? rules.abilities.wideArc.reach : 1);

/** Where one of a hero's Orbitals is, at the hero's own tick. */
export function orbitalAt(hero: HeroView, index: number, rules: Rules): Point {
  const { count, distance, turnBeats } = rules.abilities.orbitals;
  const { x, y } = headingAt(hero.tick / beatToTick(turnBeats) + index / count);
  return { x: hero.x + x * distance, y: hero.y + y * distance };
}
