import type { Level } from "../levels/level.ts";
import type { Outcome } from "../protocol/names.ts";
import type { HeroTally } from "./tally.ts";

export type Rank = "S" | "A" | "B" | "C" | "D";

/** What a Good press is worth beside a Perfect one. */
const GOOD_WORTH = 0.6;
/** Timing's share of the score. The rest is for health that was not lost. */
const TIMING_WEIGHT = 0.65;
const MIN_SCORES = [
  ["S", 0.9],
  ["A", 0.75],
  ["B", 0.55],
] as const;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const pressesOf = (hero: HeroTally): number => sum(Object.values(hero.grades));
export const damageTakenBy = (hero: HeroTally): number =>
  sum(Object.values(hero.damageTaken).map((damage = 0) => damage));

/** The weighted share of presses that were on the beat, from 0 to 1. */
export const accuracyOf = (hero: HeroTally): number =>
  (hero.grades.perfect + GOOD_WORTH * hero.grades.good) / Math.max(1, pressesOf(hero));

/** Each checkpoint heals the party, so a level's rank allows for a bar of health between one and the next. */
export const healthBarsIn = ({ stages }: Level): number => 1 + stages.filter(({ checkpoint }) => checkpoint).length;

/** Any win is at least a C, and anything else is a D. */
export function rankOf(hero: HeroTally, outcome: Outcome | undefined, maxHp: number): Rank {
  if (outcome !== "won") return "D";
  const healthKept = Math.max(0, 1 - damageTakenBy(hero) / maxHp);
  const score = TIMING_WEIGHT * accuracyOf(hero) + (1 - TIMING_WEIGHT) * healthKept;
  return MIN_SCORES.find(([, least]) => score >= least)?.[0] ?? "C";
}
