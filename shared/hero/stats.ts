import type { Catalog, Loadout } from "../content/catalog.ts";
import type { HeroDefinition } from "../content/hero.ts";
import type { HeroView } from "../protocol/actors.ts";
import { abilityRules, type Rules } from "../rules/rules.ts";
import { settleFields } from "../settle-fields.ts";
import type { Mutable } from "../space/geometry.ts";
import { msToTicks } from "../time/ticks.ts";

/** The rules' `hero` group, as one hero's definition and weapon make it. It changes only with the weapon. */
export type HeroStats = Rules["hero"];

/** A dash raises a shield, which stops shots. Raised on the beat and on the ground, it turns the first attack back. */
interface Parry {
  /** What the attacker takes, as a share of the hero's attack. */
  readonly damage: number;
  /** The beats that the maker of a blow loses, unless it is a boss. */
  readonly staggerBeats: number;
  readonly energy: number;
  /** A factor on the length of a dash that starts in the air. */
  readonly airFactor: number;
}

/** An ally who is behind the hero, and within `range` px of it, takes only this factor of an attack's damage. */
interface Shelter {
  readonly range: number;
  readonly damage: number;
}

/** An on-beat Anchor press that holds no anchor spends `cost` energy on an `EraField` that lasts `beats`. */
interface FieldDrop {
  readonly cost: number;
  readonly radius: number;
  readonly beats: number;
  /** The hero gains one energy in so many beats. */
  readonly windBeats: number;
}

/** The ways in which a hero's definition, weapon and abilities change its own step, which clients predict. */
export interface HeroModifiers {
  /** A factor on a strike's reach. */
  readonly strikeReach: number;
  readonly strikesAllRound: boolean;
  /** A factor on the time that a jump lasts. */
  readonly airTime: number;
  /** It can dash once more before the cooldown ends. */
  readonly hasSecondDash: boolean;
  /** How many enemies a shot passes through. */
  readonly pierces: number;
  /** How far firing drives a running hero on, in px for each unit of its power, and the furthest that it can. */
  readonly recoil: number;
  readonly mostRecoil: number;
  /** Further damage at full Groove. */
  readonly grooveBonus: number;
  /** Groove survives one Miss in so many beats. At 0 it survives none. */
  readonly forgiveBeats: number;
  /** Its attacks are graded on half-beats too, where their power has this factor. */
  readonly gradesHalfBeats: boolean;
  readonly halfBeatPower: number;
  /** If set, a half-beat has a Good window of so many ms to each side, and Dash is graded on half-beats too. */
  readonly halfBeatMs: number | undefined;
  /** The Groove that an on-beat press earns, if not 1. */
  readonly groovePerPress: number | undefined;
  readonly parry: Parry | undefined;
  readonly shelter: Shelter | undefined;
  readonly field: FieldDrop | undefined;
}

const noModifiers = (): Mutable<HeroModifiers> => ({
  strikeReach: 1,
  strikesAllRound: false,
  airTime: 1,
  hasSecondDash: false,
  pierces: 0,
  recoil: 0,
  mostRecoil: 0,
  grooveBonus: 0,
  forgiveBeats: 0,
  gradesHalfBeats: false,
  halfBeatPower: 1,
  halfBeatMs: undefined,
  groovePerPress: undefined,
  parry: undefined,
  shelter: undefined,
  field: undefined,
});

type OwnRules = Parameters<NonNullable<HeroDefinition["stats"]>>[1];

/** The hero's definition and then its weapon's, each with its own figures. */
const partsOf = (
  { hero, weapon }: Loadout,
  rules: Rules,
  catalog: Catalog,
): [Pick<HeroDefinition, "stats" | "modify">, OwnRules][] => [
  [catalog.heroes.get(hero), (rules.heroes?.[hero] ?? {}) as OwnRules],
  [catalog.weapons.get(weapon), (rules.weapons?.[weapon] ?? {}) as OwnRules],
];

export const statsOf = (loadout: Loadout, rules: Rules, catalog: Catalog): HeroStats =>
  partsOf(loadout, rules, catalog).reduce((stats, [part, own]) => part.stats?.(stats, own) ?? stats, rules.hero);

export function modifiersOf(
  loadout: Loadout,
  abilities: readonly string[],
  rules: Rules,
  catalog: Catalog,
): HeroModifiers {
  const modifiers = settleFields("modifiers", noModifiers());
  for (const [part, own] of partsOf(loadout, rules, catalog)) part.modify?.(modifiers, own);
  for (const id of abilities) catalog.abilities.get(id).modify?.(modifiers, abilityRules(rules, id));
  return modifiers;
}

/** The same figures with a factor on the damage of strikes and Slams, and none on the gun's. */
export function withSwingDamage(stats: HeroStats, factor: number): HeroStats {
  const { strike, slam } = stats;
  const chain = { first: strike.first * factor, second: strike.second * factor, third: strike.third * factor };
  return { ...stats, strike: { ...strike, ...chain }, slam: { ...slam, damage: slam.damage * factor } };
}

export const airTicks = ({ stats, modifiers }: HeroView): number => msToTicks(stats.jump.ms * modifiers.airTime);

export const strikeReach = ({ stats, modifiers }: HeroView): number => stats.strike.reach * modifiers.strikeReach;
