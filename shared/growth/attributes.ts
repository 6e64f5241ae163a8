import { ATTRIBUTES, type Attribute, type Build } from "../protocol/growth.ts";
import type { Rules } from "../rules/rules.ts";

/** `damage` is a factor on the hero's attack, `fireRate` shots per burst, and `regeneration` HP per second. */
export type Attributes = Record<Attribute, number>;

export const byAttribute = (valueOf: (attribute: Attribute) => number): Attributes =>
  Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, valueOf(attribute)])) as Attributes;

export const emptyBuild = (): Build => ({
  levels: byAttribute(() => 0),
  multipliers: byAttribute(() => 1),
  abilities: [],
  offers: [],
  rerolls: 0,
  mayReallocate: false,
  ready: false,
});

/** What upgrades and multipliers give, before any ability. */
export function attributesOf({ levels, multipliers }: Pick<Build, "levels" | "multipliers">, rules: Rules): Attributes {
  const { hp, speed, gun } = rules.hero;
  const base: Attributes = { damage: 1, fireRate: gun.shots, maxHp: hp, regeneration: 0, speed };
  const values = byAttribute((name) => base[name] + levels[name] * multipliers[name] * rules.growth.perUpgrade[name]);
  return { ...values, speed: Math.min(values.speed, rules.growth.topSpeed) };
}

/** It holds as many bursts as the rules' own magazine does. */
export const magazineFor = (fireRate: number, { hero }: Rules): number =>
  Math.round((hero.gun.magazine * Math.floor(fireRate)) / hero.gun.shots);
