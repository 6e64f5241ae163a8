import type { CombatContext } from "../combat/context.ts";
import type { AttackTiming, EnemyBody, HeroState } from "../hero/context.ts";
import type { Gun, Pull } from "../hero/gun.ts";
import type { HeroView, WeaponState } from "../protocol/actors.ts";
import type { Flight } from "../protocol/attacks.ts";
import type { Phase } from "../protocol/names.ts";
import type { RuleGroup, ValuesOf } from "../rules/spec.ts";
import type { TempoMap } from "../time/tempo-map.ts";
import { withRules, type HasRules } from "./definition.ts";
import type { HeroDefinition } from "./hero.ts";

/** What a bot knows as it plans the press for `beat`. */
export interface WeaponSight<State = WeaponState> {
  readonly hero: HeroView;
  readonly state: State | undefined;
  readonly beat: number;
  readonly phase: Phase;
  readonly tempo: TempoMap;
}

/** How to play a weapon on one beat. A bot taps Shoot whenever an enemy is in range, unless these say otherwise. */
export interface WeaponHints {
  /** How far this beat's press reaches, in px. */
  readonly range?: number;
  /** What this beat's press is worth against a strike, in plain bursts. */
  readonly worth?: number;
  /** Shoot is to be held down from this beat, or let go on it. */
  readonly button?: "hold" | "release";
  /** The press finishes an attack that is under way, so it needs no enemy in range, and a dash does not stop it. */
  readonly isDue?: boolean;
  /** The weapon gains if the next anchor is held, or if it is lost. */
  readonly anchors?: "hold" | "lose" | undefined;
}

/**
 * A weapon changes its hero's figures as a hero's definition does, starting from `hero.gun`. Both ends run every hook,
 * so a hook keeps what it must remember in the hero's `weaponState`, and nowhere else.
 */
export interface WeaponDefinition<
  Book extends RuleGroup = RuleGroup,
  State extends WeaponState = WeaponState,
> extends Pick<HeroDefinition<Book>, "id" | "order" | "rules" | "stats" | "modify"> {
  /**
   * For a weapon that fires as soon as it is pressed, the shots that leave. `aimed` holds the hero's shots in a line at
   * its target. The press's damage is shared out among however many are returned.
   */
  fire?(aimed: Flight, rules: ValuesOf<Book>): Flight;
  /**
   * For a weapon with a rhythm of its own, what a press of Shoot does, or a beat on which Shoot is held. Returns whether
   * anything came of it.
   */
  pull?(gun: Gun<State>, pull: Pull, rules: ValuesOf<Book>): boolean;
  /** Called on each tick while the weapon has a state, before the tick's presses. */
  step?(gun: Gun<State>, state: State, rules: ValuesOf<Book>): void;
  /** A press's shots have met an enemy for the first time. */
  hit?(hero: HeroState, enemy: EnemyBody, timing: AttackTiming, rules: ValuesOf<Book>): void;
  /** Called on each tick while the weapon has a state, after its shots have moved. It may hit enemies without any. */
  resolve?(hero: HeroState, state: State, combat: CombatContext, rules: ValuesOf<Book>): void;
  botHints?(sight: WeaponSight<State>, rules: ValuesOf<Book>): WeaponHints;
}

interface HasState<State> {
  /** The state of a hero who carries this weapon, with its type. */
  stateOf(hero: HeroView): State | undefined;
}

export const defineWeapon = <Book extends RuleGroup, State extends WeaponState = WeaponState>(
  weapon: WeaponDefinition<Book, State>,
): WeaponDefinition<Book, State> & HasRules<Book> & HasState<State> => ({
  ...withRules("weapons", weapon),
  stateOf: (hero) => hero.weaponState as State | undefined,
});
