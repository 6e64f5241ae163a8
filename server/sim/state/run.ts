import type { HeroHit } from "../../../shared/combat/context.ts";
import type { Impact } from "../../../shared/content/ability.ts";
import type { Catalog } from "../../../shared/content/catalog.ts";
import type { AttackTiming } from "../../../shared/hero/context.ts";
import type { GameEvent } from "../../../shared/protocol/events.ts";
import type { AbilityId, Build, Choice, ChoiceRefusal } from "../../../shared/protocol/growth.ts";
import type { EnemyKind, HeroAct, HeroAttack, HitMove, Strength } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import type { AbilityBehavior } from "./ability-behavior.ts";
import type { AttackBehavior, EnemyBehavior } from "./enemy-behavior.ts";
import type { SpatialGrid } from "./spatial-grid.ts";
import type { Enemy, Hero, Volley, World } from "./world.ts";

/**
 * What every system works on. Only `world` is state: the rest is fixed by the run's spec, or is rebuilt from the world.
 * Systems call upward through the interfaces here, so the simulation's folders import each other one way.
 */
export interface Run {
  readonly world: World;
  readonly rules: Rules;
  readonly tempo: TempoMap;
  readonly seed: number;
  readonly content: Content;
  readonly grid: SpatialGrid;
  readonly combat: EnemyDamage;
  emit(event: GameEvent): void;
  abilitiesOf(hero: Hero): HeroAbilities;
  /** Tells the director of a kill, just after its `death` event. */
  reportKill(enemy: Enemy): void;
}

/** The catalog, with the behaviours that only the server runs. Each lookup throws for an unknown id. */
export interface Content extends Catalog {
  enemyBehavior(kind: EnemyKind): EnemyBehavior;
  attackBehavior(id: string): AttackBehavior;
  abilityBehavior(id: AbilityId): AbilityBehavior;
}

/** Where a hero is set down. `z` is the height of its floor, and 0 unless given. */
export interface HeroPlace extends Point {
  readonly z?: number;
}

/** A mode: it decides what is in the world and when the run is won. The common systems do the rest. */
export interface Director {
  /** All that it remembers, as JSON that it changes in place. */
  readonly state: object;
  readonly isWon: boolean;
  /** Where a hero enters, at the start or later. */
  heroEntrance(): HeroPlace;
  /** How long the run may last, not counting its upgrade steps. `TIME_LIMIT_TICKS` unless given. */
  readonly timeLimitTicks?: number;
  /** Called once, when the first heroes are in place. */
  begin(): void;
  /** Called on each beat of play, before enemies decide. */
  onBeat(beat: number): void;
  /** Called on each tick, after enemies move. */
  onTick?(): void;
  onHeroAdded?(hero: Hero): void;
  onKill?(enemy: Enemy): void;
  observe?(event: GameEvent): void;
  skipLesson?(): void;
  choose?(hero: Hero, choice: Choice): ChoiceRefusal | undefined;
}

/** Makes a director that goes on from `state`. With none, it starts a run, and may lay out the world. */
export type DirectorFactory = (run: Run, state?: never) => Director;

export interface Kill {
  readonly kind: EnemyKind;
  readonly strength: Strength;
  /** Damage past the HP that the enemy had left. */
  readonly overkill: number;
}

/** Damage that is not a weapon's hit, and so sets off nothing that deals more. */
export interface EnemyDamage {
  /** `share` is of the hero's attack. */
  damageByShare(hero: Hero, enemy: Enemy, move: HitMove, share: number): void;
  /** `damage` is after every multiplier. */
  damage(hero: Hero, enemy: Enemy, move: HitMove, damage: number): void;
}

/** One hero's build. It keeps the hero's figures up to date, and tells its abilities what happens. */
export interface HeroAbilities {
  /** Abilities are only ever added. The first call gives the hero a build. */
  updateBuild(changes: Partial<Build>): void;
  /** Returns the HP that there was no room for. */
  heal(hp: number): number;
  show(ability: AbilityId, from: Point, to: Point, radius: number): void;
  /** Called after each of the hero's ticks. */
  /** Applies the build anew, after the hero has changed its weapon. */
  refit(): void;
  step(): void;
  /** Returns the timing with the power that abilities add to it. */
  attacking(move: HeroAttack, timing: AttackTiming): AttackTiming;
  fired(volley: Volley, timing: AttackTiming): void;
  acted(act: HeroAct): void;
  hit(enemy: Enemy, hit: HeroHit<Volley>): void;
  damaged(hpLost: number): void;
  killed(kill: Kill): void;
  guard(impact: Impact): void;
  hurt(damage: number): void;
  heldAnchor(): void;
  endRound(): void;
  enteredRoom(): void;
}
