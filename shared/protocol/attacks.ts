import type { AbilityId } from "./growth.ts";
import type { EnemyMove, Strength } from "./names.ts";
import type { Point, Position } from "./space.ts";

/** What an enemy's attack will do to a hero, fixed when its strength was snapshotted. */
export interface DamageSpec {
  readonly damage: number;
  /** Further damage, as a share of the hero's max HP. */
  readonly share: number;
  readonly interrupts: boolean;
  /** How far an interrupt throws the hero, in px. */
  readonly knockback: number;
}

/** An enemy's melee attack: a place that is dangerous for one tick, `connectDelay` after `landTick`. */
export interface MeleeHitboxView extends Position {
  readonly id: number;
  readonly source: number;
  readonly move: EnemyMove;
  readonly strength: Strength;
  readonly damageSpec: DamageSpec;
  /** A box runs `reach` forward from (x, y). A ring has radius `reach`. */
  readonly shape: "box" | "ring";
  readonly dirX: number;
  readonly dirY: number;
  readonly reach: number;
  readonly halfWidth: number;
  /** A hero whose feet are more than this above `z`, which is its floor, has jumped it. */
  readonly height: number;
  readonly startTick: number;
  readonly landTick: number;
  /** When its maker was killed or staggered, or `NEVER`. */
  readonly cancelTick: number;
}

/** The flight of up to 30 shots as a formula of time. `placeShot` evaluates it. */
export interface Flight extends Position {
  /**
   * A `ring` is one shot that goes every way at once, and under cover too. Shots that go `bothWays` leave no side to
   * dash to, so a hero who is dashing as they leave evades them all. Only heroes make a `ray`, which is a strip `range`
   * long and `radius` to each side, or a `blast`, which is a circle. Those two hit all that is in them at `launchTick`.
   */
  readonly shape: "shots" | "ring" | "bothWays" | "ray" | "blast";
  readonly dirX: number;
  readonly dirY: number;
  /** Height gained per px flown. */
  readonly climb: number;
  /** In px per second. */
  readonly speed: number;
  readonly range: number;
  /** How long each shot stays where its range ends. */
  readonly lingerTicks: number;
  readonly radius: number;
  readonly halfHeight: number;
  readonly count: number;
  readonly launchTick: number;
  /** Each shot leaves this long after the one before, turned by the angle whose cosine and sine follow. */
  readonly gapTicks: number;
  readonly turnCos: number;
  readonly turnSin: number;
}

/** Shots that were fired together. A hero's volley flies on that hero's timeline, and its move is `shoot`. */
export interface VolleyView extends Flight {
  readonly id: number;
  readonly source: number;
  readonly move: string;
  /** Both are undefined for a hero's volley. */
  readonly strength: Strength | undefined;
  readonly damageSpec: DamageSpec | undefined;
  /** Set for a hero's volley that an ability fired. */
  readonly ability: AbilityId | undefined;
  /** How many enemies each of a hero's shots passes through. */
  readonly pierces: number;
  /** Bit i is set once shot i is gone. A boss's shots fly on through heroes, and hit each of them once. */
  readonly spent: number;
}

/** A homing shot. It flies on its target's timeline, by `stepSeeker` on each tick after `launchTick`, and hits no other. */
export interface SeekerView extends Point {
  readonly id: number;
  readonly source: number;
  readonly target: number;
  readonly move: EnemyMove;
  /** In px per second, px, and whole turns per second. */
  readonly speed: number;
  readonly radius: number;
  readonly turnRate: number;
  readonly strength: Strength;
  readonly damageSpec: DamageSpec;
  readonly dirX: number;
  readonly dirY: number;
  readonly launchTick: number;
  readonly endTick: number;
  /** The start of the latest dash that went through it. */
  readonly dodgedTick: number;
}
