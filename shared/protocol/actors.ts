import type { HeroModifiers, HeroStats } from "../hero/stats.ts";
import type { AbilityId, Build } from "./growth.ts";
import type { Affix, EnemyAct, EnemyKind, EnemyMove, EnemyState, HeroAttack, Phase, Variant } from "./names.ts";
import type { Point, Position } from "./space.ts";

interface ActorView extends Position {
  readonly id: number;
  /** The height of the floor that it stands on, or last stood on. `z` is measured from the same ground. */
  readonly floorZ: number;
  /** The way that it faces, as a unit vector. */
  readonly faceX: number;
  readonly faceY: number;
  readonly hp: number;
  readonly maxHp: number;
}

/** A ball of one era round an anchor that a hero has dropped. Enemies inside are strong or weak by that era. */
export interface EraField extends Position {
  readonly phase: Phase;
  readonly radius: number;
  readonly startTick: number;
  readonly endTick: number;
}

/** What a weapon has under way, such as a charge or its marks. Its definition gives the keys their meaning. */
export type WeaponState = Readonly<Record<string, number>>;

/** Everything that `stepHero` reads or writes, so that a client can predict from it. A hero at 0 HP is down. */
export interface HeroView extends ActorView {
  /** The ids of its hero's definition and of its weapon's. */
  readonly kind: string;
  readonly weapon: string;
  /** These two are replaced, never changed in place. */
  readonly stats: HeroStats;
  readonly modifiers: HeroModifiers;
  /** Damage stops here. Above 0, the hero cannot fall. */
  readonly minHp: number;
  /** The beat of the last melee hit that it took. */
  readonly meleeHitBeat: number;
  /** The hero's own timeline, which may trail the world's. Its timers and animations run on this. */
  readonly tick: number;
  readonly energy: number;
  readonly groove: number;
  /** How many strikes of the chain have been made: 0, 1 or 2. */
  readonly chain: number;
  /** The latest attack. It hits at `attackTick`, and the rest is follow-through. */
  readonly attack: HeroAttack;
  readonly attackTick: number;
  readonly dashTick: number;
  /** The beat nearest to the latest dash, from which its cooldown counts. */
  readonly dashBeat: number;
  /** Up to and including this tick, an attack that meets its shield is turned back. */
  readonly parryEndTick: number;
  /** Set while the field that it dropped lasts. It is replaced, never changed in place. */
  readonly eraField: EraField | undefined;
  readonly jumpTick: number;
  /** A place on the stretch of ground that it last stood on. It says to which side of a pit a fall returns it. */
  readonly groundX: number;
  readonly stunTick: number;
  /** Its velocity while dashing or knocked back, in px per tick. */
  readonly slideX: number;
  readonly slideY: number;
  /** The latest beat graded for Strike, Shoot or Slam; for Dash; and for Anchor. */
  readonly gradedAttackBeat: number;
  readonly gradedDashBeat: number;
  readonly gradedAnchorBeat: number;
  /** Undefined while the weapon has nothing under way. It is replaced, never changed in place. */
  readonly weaponState: WeaponState | undefined;
  readonly ammo: number;
  readonly firedTick: number;
  /** While `ammo` is 0 the gun is overheated: it cools on `coolBeat`, or on a press at the marked `reloadBeat`. */
  readonly coolBeat: number;
  /** This is `LONG_AGO` once a wrong press has spoilt the reload. */
  readonly reloadBeat: number;
  /** It cannot be hit before this tick, after it joins, is revived or is hit. */
  readonly graceTick: number;
  /** Ticks for which an ally has stood near this downed hero. */
  readonly reviveTicks: number;
  /** What its build gives it just now: a factor on all its damage, and its speed in px per second. */
  readonly power: number;
  readonly speed: number;
  /** Shots in a burst. A fraction of one adds to the damage of the whole ones. */
  readonly shots: number;
  readonly magazine: number;
  /** Damage takes this before it takes HP. */
  readonly shield: number;
  /** The beat of the dash before the latest. */
  readonly priorDashBeat: number;
  /** The beat of the latest Miss that Groove survived. */
  readonly forgivenBeat: number;
  readonly gold: number;
  /** Undefined in a mode with no growth. */
  readonly build: Build | undefined;
  /** Stacks and charges, for those of its abilities that count something. It is replaced, never changed in place. */
  readonly counters: Readonly<Partial<Record<AbilityId, number>>> | undefined;
  /** For abilities that a client predicts, the tick on which each can next apply. It is replaced likewise. */
  readonly cooldowns: Readonly<Partial<Record<AbilityId, number>>> | undefined;
}

/** A straight walk at a steady speed. Before `startTick` the walker is at (x, y), and after `endTick` at (toX, toY). */
export interface MoveSegment extends Point {
  readonly toX: number;
  readonly toY: number;
  readonly startTick: number;
  readonly endTick: number;
}

export interface EnemyView extends ActorView {
  readonly kind: EnemyKind;
  readonly variant: Variant;
  readonly affix: Affix | undefined;
  /** The phase in which it is strong. Undefined for one that is never strong or weak. */
  readonly born: Phase | undefined;
  /** The era of the hero's field that it stands in, which counts for its strength in place of the world's. */
  readonly fieldPhase: Phase | undefined;
  /** Half the width of its kind's body, that body's height, and how much further off a hero can strike it. In px. */
  readonly radius: number;
  readonly height: number;
  readonly bulk: number;
  /** A factor on its kind's body. A champion's is above 1. */
  readonly size: number;
  /**
   * Set for an enemy that walks one straight segment a beat. Its position is then a formula of time: `x` and `y` are
   * `positionOnSegment` of this, and need not be sent. Undefined for one that is moved tick by tick.
   */
  readonly segment: MoveSegment | undefined;
  readonly state: EnemyState;
  readonly stateTick: number;
  /** When a timed state (leap, dash, cast, stagger, the boss's retreat) ends. */
  readonly stateEndTick: number;
  /** A move here is being wound up from `actTick`, and is released at `actEndTick`, which is a beat. */
  readonly act: EnemyAct;
  readonly actTick: number;
  readonly actEndTick: number;
  /** The latest move released, or `none`, for its follow-through: the next wind-up can start on that same tick. */
  readonly lastMove: EnemyMove;
  readonly lastMoveTick: number;
  /** It cannot be hit before this tick. */
  readonly invulnerableTick: number;
  /** It burns, is slowed, and stands frozen, until these ticks. */
  readonly burnTick: number;
  readonly chillTick: number;
  readonly frozenTick: number;
}
