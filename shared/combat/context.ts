import type { Impact } from "../content/ability.ts";
import type { Catalog } from "../content/catalog.ts";
import type { AttackTiming, EnemyBody, HeroState } from "../hero/context.ts";
import type { GameEvent } from "../protocol/events.ts";
import type { HeroView } from "../protocol/actors.ts";
import type { HeroAttack } from "../protocol/names.ts";
import type { MeleeHitboxView, SeekerView, VolleyView } from "../protocol/attacks.ts";
import type { Point, Position, Terrain } from "../protocol/space.ts";
import type { Rules } from "../rules/rules.ts";
import type { Mutable } from "../space/geometry.ts";
import type { TempoMap } from "../time/tempo-map.ts";

/** A hero's own volley also holds the press that fired it. A client that does not know that press predicts no hits for it. */
export interface LiveVolley extends VolleyView {
  readonly timing?: AttackTiming | undefined;
}

/** A hero's swing or shot has touched an enemy. */
export interface HeroHit<Shots extends LiveVolley = LiveVolley> {
  readonly move: HeroAttack;
  /** The damage as a share of the hero's attack, with the press's power in it. */
  readonly share: number;
  readonly timing: AttackTiming;
  readonly volley: Shots | undefined;
  /** False for the later shots of a burst: one press counts as one hit. */
  readonly isFirstOnEnemy: boolean;
  /** It is the press's first hit on anything. */
  readonly isFirst: boolean;
}

/** It is given all that it needs, so that no tick has to make a closure. */
export type VolleyVisitor = (hero: HeroState, volley: LiveVolley, context: CombatContext) => void;

/**
 * What hit resolution reads and changes, for the hero whose tick it is. The server keeps it in the run's state, and a
 * predicting client keeps it beside its latest snapshot.
 */
export interface CombatContext<
  Hero extends HeroState = HeroState,
  Foe extends EnemyBody = EnemyBody,
  Shots extends LiveVolley = LiveVolley,
> {
  readonly rules: Rules;
  readonly tempo: TempoMap;
  readonly catalog: Catalog;
  readonly terrain: Terrain;
  /** The tick of the latest flip of the phase, which a trailing hero may not have reached. */
  readonly flipTick: number;
  readonly hitboxes: readonly MeleeHitboxView[];
  /** Those that hunt the hero are moved in place. Removing one must replace the list. */
  readonly seekers: readonly Mutable<SeekerView>[];
  readonly enemies: readonly Foe[];
  /** The whole party. A client knows its allies only as they stood in its snapshots. */
  readonly heroes: readonly HeroView[];
  removeSeeker(seeker: SeekerView): void;

  /** Visits enemies' volleys and the hero's own, in the order in which they were made. */
  forEachVolley(hero: Hero, visit: VolleyVisitor): void;
  /** By the id of a hero or an enemy, the bits of the volley's shots that have met it. */
  contactsOf(volley: Shots): Readonly<Record<number, number>>;
  addContact(volley: Shots, bodyId: number, shotBits: number, tick: number): void;
  isShotGone(volley: Shots, index: number, tick: number): boolean;
  spendShot(volley: Shots, index: number, tick: number): void;

  /** Writes into `position` where the enemy stood at `tick`. Returns false if it could not be hit then. */
  locate(enemy: Foe, tick: number, position: Mutable<Position>): boolean;
  /** The first enemy that is accepted. Those far from a shot of this radius may be skipped. */
  findEnemy(hero: Hero, shot: Point, radius: number, accepts: (enemy: Foe) => boolean): Foe | undefined;
  /** Whether the enemy's guard is shut at `tick`. */
  isBlocking(enemy: Foe, tick: number): boolean;
  hitEnemy(hero: Hero, enemy: Foe, hit: HeroHit<Shots>): void;
  /** Deals a parried attack's maker this share of the hero's attack, through any guard. */
  riposte(hero: Hero, enemy: Foe, share: number): void;
  /** Calls off the enemy's attacks from the hero's tick on, and has it lose so many beats. A boss shrugs this off. */
  stagger(hero: Hero, enemy: Foe, beats: number): void;

  /** Lets the hero's abilities change a hit that is about to land. */
  guard(hero: Hero, impact: Impact): void;
  /** Called after a hit on the hero has been applied and reported. */
  hurt(hero: Hero, damage: number): void;
  emit(event: GameEvent): void;
}
