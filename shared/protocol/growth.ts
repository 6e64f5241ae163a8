/** The vocabulary of growth within a run: attributes, abilities, and the choices of an upgrade step. */

export const DIMENSIONS = ["attack", "survival", "speed"] as const;
export type Dimension = (typeof DIMENSIONS)[number];

export const ATTRIBUTES = ["damage", "fireRate", "maxHp", "regeneration", "speed"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const DIMENSION_OF: Record<Attribute | Dimension, Dimension> = {
  attack: "attack",
  damage: "attack",
  fireRate: "attack",
  survival: "survival",
  maxHp: "survival",
  regeneration: "survival",
  speed: "speed",
};

/** A link turns one thing into another, and its rules hold its `from` and `to`. The first two groups are the links. */
export const ABILITY_GROUPS = [
  ...(["dimensionLinks", "attributeLinks"] as const),
  ...(["attack", "survival", "speed", "rhythm", "economy"] as const),
] as const;
export type AbilityGroup = (typeof ABILITY_GROUPS)[number];

export type AbilityId = string;

export const isLinkGroup = (group: AbilityGroup): boolean => group === "dimensionLinks" || group === "attributeLinks";

export interface Offer {
  readonly ability: AbilityId;
  /** It stays through rerolls, and until the next step. */
  readonly locked: boolean;
}

/** What a hero has bought, and what it is being offered. It is replaced, never changed in place. */
export interface Build {
  /** How many upgrades of each attribute have been bought. */
  readonly levels: Readonly<Record<Attribute, number>>;
  /** They scale all of an attribute's upgrades, past and future, and always add up to 5. */
  readonly multipliers: Readonly<Record<Attribute, number>>;
  /** In the order in which they were taken. */
  readonly abilities: readonly AbilityId[];
  /** The share that its abilities take off every price. */
  readonly discount: number;
  readonly offers: readonly Offer[];
  /** The rerolls bought in this step. */
  readonly rerolls: number;
  /** Multipliers can be changed once in each step that allows it. */
  readonly mayReallocate: boolean;
  readonly ready: boolean;
}

/** `level` and `rerolls` are the counts that the player saw, so that a choice sent twice is made once. */
export type Choice =
  | { readonly type: "upgrade"; readonly attribute: Attribute; readonly level: number }
  | { readonly type: "buy"; readonly ability: AbilityId }
  | { readonly type: "reroll"; readonly rerolls: number }
  | { readonly type: "lock"; readonly ability: AbilityId; readonly locked: boolean }
  | { readonly type: "reallocate"; readonly multipliers: Build["multipliers"] }
  /** Being ready starts the others' countdown, unless it is `patient`, as a bot is. */
  | { readonly type: "ready"; readonly ready: boolean; readonly patient?: boolean };

export const CHOICE_REFUSALS = [
  "notNow",
  "notEnoughGold",
  "notOffered",
  "alreadyMade",
  "allLocked",
  "doesNotAddUp",
  "noEffect",
] as const;
export type ChoiceRefusal = (typeof CHOICE_REFUSALS)[number];

/** Players are shown a step's deadline once it is this near. */
export const COUNTDOWN_SECONDS = 60;
