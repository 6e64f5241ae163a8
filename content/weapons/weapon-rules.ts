import type { HeroStats } from "../../shared/hero/stats.ts";
import { rule, type Rule } from "../../shared/rules/spec.ts";

// What several weapons' definitions share. Their figures are factors on `hero.gun`, so that a view, a mode or a
// difficulty reaches every weapon.

export const damageInBursts = (value: number): Rule => rule(value, "×", "Its damage, as a multiple of a plain burst's");

export const rangeFactor = (value: number): Rule =>
  rule(value, "×", "Its range, as a multiple of the plain gun's", { min: 0.1, max: 3 });

export const magazinePresses = (value: number): Rule =>
  rule(value, "count", "Attacks in its magazine", { min: 1, max: 30 });

/** The speed of the fastest shot that cannot pass through a body between two ticks, in px per second. */
export const TOP_SPEED = 2400;

/** A shot that passes through this many enemies passes through all. */
export const PIERCES_ALL = 99;

/** No weapon's factor cuts its range below this, in px. A shorter gun could not be fired from outside a boss's reach. */
const LEAST_RANGE = 350;

/** The hero's figures with a weapon's range and magazine, and any further changes to its gun. */
export const withGun = (
  base: HeroStats,
  { range, presses }: { readonly range: number; readonly presses: number },
  changes: Partial<HeroStats["gun"]> = {},
): HeroStats => ({
  ...base,
  gun: {
    ...base.gun,
    range: Math.max(base.gun.range * range, Math.min(base.gun.range, LEAST_RANGE)),
    magazine: base.gun.shots * presses,
    ...changes,
  },
});

/** A weapon that attacks on every other beat must not count the beat between as a rest. */
export const slowRest = ({ gun }: HeroStats): Pick<HeroStats["gun"], "restMs"> => ({ restMs: 2 * gun.restMs });
