import type { AttackTiming, HeroState } from "../hero/context.ts";
import type { HeroModifiers } from "../hero/stats.ts";
import type { AbilityGroup } from "../protocol/growth.ts";
import type { HeroAttack } from "../protocol/names.ts";
import type { AbilityRules } from "../rules/rules.ts";
import type { Rule, ValuesOf } from "../rules/spec.ts";
import type { Mutable } from "../space/geometry.ts";
import type { TempoMap } from "../time/tempo-map.ts";
import { withRules, type Definition, type HasRules } from "./definition.ts";

export type AbilityTerm = "price" | "weight" | "forced";
type AbilityBook = Definition["rules"] & Readonly<Record<AbilityTerm, Rule>>;

/** An enemy's hit that is about to land. */
export interface Impact {
  damage: number;
  interrupts: boolean;
}

export interface OutgoingAttack {
  readonly move: HeroAttack;
  readonly timing: AttackTiming;
  readonly tempo: TempoMap;
}

export interface IncomingHit {
  readonly impact: Impact;
  readonly hero: HeroState;
  readonly isMoving: boolean;
  readonly tempo: TempoMap;
}

/**
 * The methods here are the effects that a client predicts, so they read only what is in the view. The rest of an
 * ability's effect is its behaviour, which only the server runs.
 */
export interface AbilityDefinition<Own = AbilityRules> extends Definition {
  readonly rules: AbilityBook;
  readonly group: AbilityGroup;
  /** Changes how its hero moves, strikes, shoots or is graded. */
  modify?(modifiers: Mutable<HeroModifiers>, rules: Own): void;
  /** The share that it takes off every price. */
  discount?(rules: Own): number;
  /** The factor on an attack that is about to be made, or undefined if it does not apply. */
  empower?(attack: OutgoingAttack, rules: Own): number | undefined;
  /** Changes the impact, and returns whether it applied. */
  guard?(hit: IncomingHit, rules: Own): boolean;
}

type DefinedAbility<Book> = AbilityDefinition<ValuesOf<Book>> & { readonly rules: Book };

export const defineAbility = <Book extends AbilityBook>(
  ability: DefinedAbility<Book>,
): DefinedAbility<Book> & HasRules<Book> => withRules("abilities", ability);
