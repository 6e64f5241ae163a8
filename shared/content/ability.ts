import type { AttackTiming, HeroState } from "../hero/context.ts";
import type { HeroModifiers } from "../hero/stats.ts";
import type { AbilityGroup, Dimension } from "../protocol/growth.ts";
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

/** What a bot does differently once it owns an ability. It needs no hint for what shows in `HeroModifiers`. */
export interface AbilityHints {
  /** The ability pays for holding anchors, or for letting the phase flip. */
  readonly anchors?: "hold" | "lose";
  /** The bot runs in closed loops. */
  readonly runsLoops?: boolean;
  /** The factor on the damage that the hero takes while it stands still. */
  readonly standingDamage?: number;
  /** A jump's landing hurts enemies within this distance, in px. */
  readonly landingRadius?: number;
}

/**
 * The methods here are the effects that a client predicts, so they read only what is in the view. The rest of an
 * ability's effect is its behaviour, which only the server runs.
 */
export interface AbilityDefinition<Own = AbilityRules> extends Definition {
  readonly rules: AbilityBook;
  readonly group: AbilityGroup;
  /** For the rhythm group, the one-dimensional bots that may buy it. It is `attack` unless given. */
  readonly dimension?: Dimension;
  botHints?(rules: Own): AbilityHints;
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
