import type { HeroStats } from "../hero/stats.ts";
import type { Attribute, Build } from "../protocol/growth.ts";
import type { Rules } from "../rules/rules.ts";
import { settleFields } from "../settle-fields.ts";

/** `damage` is a factor on the hero's attack, `fireRate` shots per burst, and `regeneration` HP per second. */
export type Attributes = Record<Attribute, number>;

/** It asks for the values in the order of `ATTRIBUTES`. */
export const byAttribute = (valueOf: (attribute: Attribute) => number): Attributes =>
  settleFields("attributes", {
    damage: valueOf("damage"),
    fireRate: valueOf("fireRate"),
    maxHp: valueOf("maxHp"),
    regeneration: valueOf("regeneration"),
    speed: valueOf("speed"),
  });

export function copyOfAttributes({ damage, fireRate, maxHp, regeneration, speed }: Attributes): Attributes {
  return { damage, fireRate, maxHp, regeneration, speed };
}

export const emptyBuild = (): Build => ({
  levels: byAttribute(() => 0),
  multipliers: byAttribute(() => 1),
  abilities: [],
  discount: 0,
  offers: [],
  rerolls: 0,
  mayReallocate: false,
  ready: false,
});

/** What upgrades and multipliers give, before any ability. */
export function attributesOf(
  { levels, multipliers }: Pick<Build, "levels" | "multipliers">,
  rules: Rules,
  stats: HeroStats,
): Attributes {
  const { hp, speed, gun } = stats;
  const base: Attributes = { damage: 1, fireRate: gun.shots, maxHp: hp, regeneration: 0, speed };
  const values = byAttribute((name) => base[name] + levels[name] * multipliers[name] * rules.growth.perUpgrade[name]);
  values.speed = Math.min(values.speed, rules.growth.topSpeed);
  return values;
}

/** The magazine grows with the burst, so that it always holds the same number of bursts. */
export const magazineFor = (fireRate: number, { gun }: HeroStats): number =>
  Math.round((gun.magazine * Math.floor(fireRate)) / gun.shots);
