import type { Judgement } from "../time/grading.ts";
import type { Action, EnemyKind, HeroAct, HeroAttack } from "../protocol/names.ts";
import type { Flight, HeroView, Position, Terrain } from "../protocol/view.ts";
import type { Rules } from "../rules/rules.ts";
import type { Mutable } from "../space/geometry.ts";

export type HeroState = Mutable<HeroView>;

export interface Target extends Position {
  readonly id: number;
  readonly kind: EnemyKind;
  readonly size: number;
}

/** The press behind an attack. */
export interface AttackTiming {
  /** From the grade, and from the Groove held before the press. */
  readonly power: number;
  /** Undefined for a burst fired by holding the button. */
  readonly judgement: Judgement | undefined;
}

/**
 * What a hero's step needs from its surroundings, and what it reports. The server answers with damage. A predicting
 * client answers with pictures and sounds.
 */
export interface HeroContext {
  readonly rules: Rules;
  readonly terrain: Terrain;
  /** The enemies that can be hit, where they stood at the hero's tick. */
  targets(hero: HeroView): readonly Target[];
  judged(hero: HeroView, action: Action, judgement: Judgement): void;
  acted(hero: HeroView, act: HeroAct): void;
  swung(hero: HeroView, attack: Exclude<HeroAttack, "shoot">, timing: AttackTiming): void;
  fired(hero: HeroView, flight: Flight, timing: AttackTiming): void;
}
