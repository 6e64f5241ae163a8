import type { Catalog } from "../content/catalog.ts";
import type { Action, HeroAct, HeroAttack, Phase } from "../protocol/names.ts";
import type { EnemyView, HeroView } from "../protocol/actors.ts";
import type { Flight } from "../protocol/attacks.ts";
import type { Position, Terrain } from "../protocol/space.ts";
import type { Rules } from "../rules/rules.ts";
import type { Mutable } from "../space/geometry.ts";
import type { Judgement } from "../time/grading.ts";
import type { TempoMap } from "../time/tempo-map.ts";

export type HeroState = Mutable<HeroView>;

/** What a hero's attacks need to know of an enemy, apart from where it is. */
export type EnemyBody = Pick<EnemyView, "id" | "size" | "radius" | "height" | "bulk" | "floorZ">;

export interface Target extends EnemyBody, Position {}

/** How well the press behind an attack was timed. */
export interface AttackTiming {
  /** A factor on its damage, from the grade and from the Groove held before the press. */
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
  readonly tempo: TempoMap;
  readonly catalog: Catalog;
  readonly terrain: Terrain;
  /** The enemies that can be hit, where they stood at the hero's tick. */
  targets(hero: HeroView): readonly Target[];
  /** The phase that the hero is in, at its own tick. Inside a hero's field it is the field's. */
  phaseOf(hero: HeroView): Phase;
  judged(hero: HeroView, action: Action, judgement: Judgement): void;
  acted(hero: HeroView, act: HeroAct): void;
  swung(hero: HeroView, attack: Exclude<HeroAttack, "shoot">, timing: AttackTiming): void;
  fired(hero: HeroView, flight: Flight, timing: AttackTiming): void;
}
