import type { Rules } from "../rules/rules.ts";
import type { AbilityDefinition } from "./ability.ts";
import type { AttackDefinition } from "./attack.ts";
import type { EnemyDefinition } from "./enemy.ts";
import type { HeroDefinition } from "./hero.ts";
import type { Registry } from "./registry.ts";
import type { WeaponDefinition } from "./weapon.ts";

/** The content that both ends know. The engine is given one, and never imports a piece of content. */
export interface Catalog {
  readonly enemies: Registry<EnemyDefinition>;
  readonly attacks: Registry<AttackDefinition>;
  readonly abilities: Registry<AbilityDefinition>;
  readonly heroes: Registry<HeroDefinition>;
  readonly weapons: Registry<WeaponDefinition>;
  /** For a player who chooses none. */
  readonly defaultLoadout: Loadout;
  /** A factor on the damage of every shared attack, whether an enemy or a hazard makes it. */
  readonly attackFactor: (rules: Rules) => number;
}

/** The ids of a hero's definition and of its weapon's. */
export interface Loadout {
  readonly hero: string;
  readonly weapon: string;
}
