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

/** A link turns one thing into another. The rules hold its `from` and `to`. */
export const ABILITY_GROUPS = {
  dimensionLinks: ["lifesteal", "thornArmor", "bloodlust", "magicAbyss", "fury", "bloodBlossoms"],
  attributeLinks: [
    ...(["heavyKeel", "slipstream", "overflow", "triageRounds", "recoilDrive"] as const),
    ...(["trophyHunter", "blur", "secondPulse", "jettison"] as const),
  ],
  attack: ["pierce", "ricochet", "splitShot", "orbitals", "chainSpark", "ember", "lastRound", "executioner", "wideArc"],
  survival: ["plating", "barrier", "secondWind", "safeHarbor", "repulsor", "steadfast"],
  speed: ["doubleDash", "longStride", "frostWake", "tailwind", "updraft"],
  rhythm: ["downbeat", "syncopation", "metronome", "undertow", "stasis", "echo"],
  economy: ["interest", "haggler", "bounty"],
} as const;

export type AbilityGroup = keyof typeof ABILITY_GROUPS;
export type AbilityId = (typeof ABILITY_GROUPS)[AbilityGroup][number];
export type LinkId = (typeof ABILITY_GROUPS)["dimensionLinks" | "attributeLinks"][number];

export const ABILITIES: readonly AbilityId[] = Object.values(ABILITY_GROUPS).flat();

export const GROUP_OF = Object.fromEntries(
  Object.entries(ABILITY_GROUPS).flatMap(([group, ids]) => ids.map((id) => [id, group])),
) as Record<AbilityId, AbilityGroup>;

export const isLink = (id: AbilityId): id is LinkId =>
  GROUP_OF[id] === "dimensionLinks" || GROUP_OF[id] === "attributeLinks";

export interface Offer {
  readonly ability: AbilityId;
  /** It stays through rerolls, and until the next step. */
  readonly locked: boolean;
}

/** What a hero has bought, and what it is being offered. It is replaced, never changed in place. */
export interface Build {
  /** Upgrades bought. */
  readonly levels: Readonly<Record<Attribute, number>>;
  /** They scale all of an attribute's upgrades, past and future, and always add up to 5. */
  readonly multipliers: Readonly<Record<Attribute, number>>;
  /** In the order taken. */
  readonly abilities: readonly AbilityId[];
  readonly offers: readonly Offer[];
  /** In this step. */
  readonly rerolls: number;
  /** Once, in the steps that allow it. */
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

/** A step's deadline is not worth hurrying anyone with until it is this near. */
export const COUNTDOWN_SECONDS = 60;
