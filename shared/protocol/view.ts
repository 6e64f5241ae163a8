import type { HeroModifiers, HeroStats } from "../hero/stats.ts";
import type { TimingPoint } from "../time/tempo-changes.ts";
import type { CallView } from "./call.ts";
import type { RoomView, VisitView } from "./expedition.ts";
import type { TerrainFeatures } from "./features.ts";
import type { AbilityId, Build } from "./growth.ts";
import type { EnemyLink } from "./links.ts";
import type {
  Affix,
  AnchorCause,
  EnemyAct,
  EnemyKind,
  EnemyMove,
  EnemyState,
  GateState,
  GoalId,
  HeroAttack,
  Outcome,
  Phase,
  Mode,
  Strength,
  Variant,
} from "./names.ts";

/**
 * The read-only world that bots and the renderer share. The simulation's own state satisfies it, and so does a client's
 * copy. Positions are in px on the ground plane (x, y) with z up. Timers are the ticks at which they started or end, so
 * they seldom change. On a client, `tick` and positions are interpolated and may be fractional.
 */
export interface WorldView {
  readonly mode: Mode;
  readonly tick: number;
  readonly phase: Phase;
  readonly flipTick: number;
  /** Every change of tempo so far, with any that is still to come. Undefined until the first is announced. */
  readonly timingPoints: readonly TimingPoint[] | undefined;
  /** Set from its announcement until it is settled, half a second or more after it falls due. */
  readonly anchor: AnchorView | undefined;
  readonly heroes: readonly HeroView[];
  /** Only the living are listed. */
  readonly enemies: readonly EnemyView[];
  /** Undefined while no enemies are linked. */
  readonly links: readonly EnemyLink[] | undefined;
  /** Hitboxes are kept a short while after they connect, for heroes whose timelines trail. */
  readonly hitboxes: readonly MeleeHitboxView[];
  readonly volleys: readonly VolleyView[];
  readonly seekers: readonly SeekerView[];
  readonly warnings: readonly WarningView[];
  readonly pickups: readonly PickupView[];
  readonly fields: readonly FieldView[];
  /** The list is replaced, never changed in place. */
  readonly calls: readonly CallView[];
  /** Survival's latest round, which stays through the upgrade step that follows it. */
  readonly round: RoundView | undefined;
  /** Set during an upgrade step. The beat goes on, and heroes may move. */
  readonly upgradeStep: UpgradeStepView | undefined;
  /** Both are set throughout an Expedition. */
  readonly room: RoomView | undefined;
  readonly visit: VisitView | undefined;
  readonly terrain: Terrain;
  readonly gate: GateView | undefined;
  readonly goal: GoalView;
  readonly outcome: Outcome | undefined;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Position extends Point {
  readonly z: number;
}

export interface Rect {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Bodies keep their centres inside the rectangle. A lane has `top` equal to `bottom`. */
export interface Terrain extends Rect {
  readonly cover: readonly Rect[];
  readonly features?: TerrainFeatures | undefined;
}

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
   * dash to, so a hero who is dashing as they leave evades them all.
   */
  readonly shape: "shots" | "ring" | "bothWays";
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

/** A time anchor. If nobody holds it, the flip spreads from its position. A periodic one moves to the party on each beat. */
export interface AnchorView extends Point {
  readonly cause: AnchorCause;
  readonly announcedTick: number;
  readonly dueTick: number;
  readonly held: boolean;
}

/** Marks where an enemy will appear. It moves if a hero comes too near. */
export interface WarningView extends Position {
  readonly id: number;
  readonly kind: EnemyKind;
  readonly born: Phase | undefined;
  /** A group appears scattered over this radius. It is 0 for one enemy. */
  readonly radius: number;
  readonly startTick: number;
  readonly spawnTick: number;
}

/** Something on the ground that the first hero to come near takes. */
export interface PickupView extends Point {
  readonly id: number;
  readonly kind: "flower" | "shard";
  /** A shard's gold, or the share of max HP that a flower restores. */
  readonly value: number;
  readonly startTick: number;
  readonly endTick: number;
}

/** An area of the ground that a hero's ability has marked out. */
export interface FieldView {
  readonly id: number;
  readonly source: number;
  readonly outline: readonly Point[];
  readonly startTick: number;
  readonly endTick: number;
}

export interface RoundView {
  /** Rounds count from 1. */
  readonly number: number;
  readonly startTick: number;
  readonly endTick: number;
}

export interface UpgradeStepView {
  readonly startTick: number;
  /** The step ends then, whether or not everyone is ready. This comes nearer once a player is ready. */
  readonly deadlineTick: number;
}

export interface GateView {
  readonly x: number;
  readonly state: GateState;
  readonly stateTick: number;
  /** When heroes left outside are drawn through, or `NEVER`. */
  readonly drawTick: number;
}

/** What the party must do now. In a practice level, a goal that has just been met stays a moment with `done` equal to `total`. */
export interface GoalView {
  readonly id: GoalId;
  readonly done: number;
  readonly total: number;
  /** Where to go, if that is the goal. */
  readonly place?: Position | undefined;
}
