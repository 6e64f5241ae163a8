import type { RoomView, VisitView } from "./expedition.ts";
import type { AbilityId, Build } from "./growth.ts";
import type {
  Affix,
  AnchorCause,
  MeleeMove,
  EnemyAct,
  EnemyKind,
  EnemyMove,
  EnemyState,
  GateState,
  GoalId,
  HeroAttack,
  Outcome,
  Phase,
  RunMode,
  ShotMove,
  Strength,
  Variant,
} from "./names.ts";

/**
 * The read-only world that bots and the renderer share. The simulation's own state satisfies it, and so does a client's
 * copy. Positions are in px on the ground plane (x, y) with z up. Timers are the ticks at which they started or end, so
 * they seldom change. On a client, `tick` and positions are interpolated and may be fractional.
 */
export interface WorldView {
  readonly mode: RunMode;
  readonly tick: number;
  readonly phase: Phase;
  readonly flipTick: number;
  /** From its announcement until the beat after it falls due. */
  readonly anchor: AnchorView | undefined;
  readonly heroes: readonly HeroView[];
  /** The living. */
  readonly enemies: readonly EnemyView[];
  /** Kept a short while after they connect, for heroes whose timelines trail. */
  readonly hitboxes: readonly MeleeHitboxView[];
  readonly volleys: readonly VolleyView[];
  readonly seekers: readonly SeekerView[];
  readonly warnings: readonly WarningView[];
  readonly pickups: readonly PickupView[];
  readonly fields: readonly FieldView[];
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
}

interface ActorView extends Position {
  readonly id: number;
  /** A unit vector. */
  readonly faceX: number;
  readonly faceY: number;
  readonly hp: number;
  readonly maxHp: number;
}

/** Everything that `stepHero` reads or writes, so that a client can predict from it. A hero at 0 HP is down. */
export interface HeroView extends ActorView {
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
  readonly stunTick: number;
  /** px per tick while dashing or knocked back. */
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
  /** `LONG_AGO` once a wrong press has spoilt it. */
  readonly reloadBeat: number;
  /** Cannot be hit before this tick, after joining or being revived. */
  readonly graceTick: number;
  /** Ticks for which an ally has stood near this downed hero. */
  readonly reviveTicks: number;
  /** What its build makes of the rules' hero just now: a factor on all its damage, and its px per second. */
  readonly power: number;
  readonly speed: number;
  /** Shots in a burst. A fraction of one adds to the damage of the whole ones. */
  readonly shots: number;
  readonly magazine: number;
  /** Lost before HP. */
  readonly shield: number;
  /** The bits of `TRAITS`: the abilities that change the hero's own step. */
  readonly traits: number;
  /** The beat of the dash before the latest. */
  readonly priorDashBeat: number;
  /** The beat of the latest Miss that Groove survived. */
  readonly forgivenBeat: number;
  readonly gold: number;
  /** Undefined in a mode with no growth. */
  readonly build: Build | undefined;
  /** Stacks and charges, for those of its abilities that count something. It is replaced, never changed in place. */
  readonly counters: Readonly<Partial<Record<AbilityId, number>>> | undefined;
}

/** A straight walk at a steady speed. Before it the walker is at its start, and after it at its end. */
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
  /** A factor on its kind's body. A champion's is above 1. */
  readonly size: number;
  /**
   * On the plane an enemy walks one leg a beat, so its place is a formula of time: `x` and `y` are `positionOnSegment` of this,
   * and need not be sent. Undefined on the lane.
   */
  readonly segment: MoveSegment | undefined;
  readonly state: EnemyState;
  readonly stateTick: number;
  /** When a timed state (leap, dash, cast, stagger, the boss's retreat) ends. */
  readonly stateEndTick: number;
  /** A move here is being wound up from `actTick`, and is seen to fall at `actEndTick`, which is a beat. */
  readonly act: EnemyAct;
  readonly actTick: number;
  readonly actEndTick: number;
  /** The latest move to fall, for its follow-through: the next wind-up can start on that same tick. */
  readonly lastMove: EnemyMove;
  readonly lastMoveTick: number;
  /** Cannot be hit before this tick. */
  readonly invulnerableTick: number;
  /** It burns, is slowed, and stands frozen, until these ticks. */
  readonly burnTick: number;
  readonly chillTick: number;
  readonly frozenTick: number;
}

/** What an enemy's attack will do to a hero, fixed when its strength was snapshotted. */
export interface DamageSpecView {
  readonly damage: number;
  /** Further damage, as a share of the hero's max HP. */
  readonly share: number;
  readonly interrupts: boolean;
  /** px. */
  readonly knockback: number;
}

/** An enemy's melee attack: a place that is dangerous for one tick, `connectDelay` after `landTick`. */
export interface MeleeHitboxView extends Point {
  readonly id: number;
  readonly source: number;
  readonly move: MeleeMove;
  readonly strength: Strength;
  readonly damageSpec: DamageSpecView;
  /** A box runs `reach` forward from (x, y). A ring has radius `reach`. */
  readonly shape: "box" | "ring";
  readonly dirX: number;
  readonly dirY: number;
  readonly reach: number;
  readonly halfWidth: number;
  /** A hero whose feet are above this has jumped it. */
  readonly height: number;
  readonly startTick: number;
  readonly landTick: number;
  /** When its maker was killed or staggered, or `NEVER`. */
  readonly cancelTick: number;
}

/** The flight of up to 30 shots as a formula of time. `placeShot` evaluates it. */
export interface Flight extends Position {
  readonly dirX: number;
  readonly dirY: number;
  /** Height gained per px flown. */
  readonly climb: number;
  /** px per second. */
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

/** A hero's volley flies on that hero's timeline. A `ring` is one shot that goes every way: see `touchesHero`. */
export interface VolleyView extends Flight {
  readonly id: number;
  readonly source: number;
  readonly move: ShotMove | "shoot";
  /** Both are undefined for a hero's. */
  readonly strength: Strength | undefined;
  readonly damageSpec: DamageSpecView | undefined;
  /** Set for a hero's that an ability fired. */
  readonly ability: AbilityId | undefined;
  /** Bit i is set once shot i is gone. A boss's shots fly on through heroes, and hit each of them once. */
  readonly spent: number;
}

/** A homing shot. It flies on its target's timeline, by `stepSeeker` on each tick after `launchTick`, and hits no other. */
export interface SeekerView extends Point {
  readonly id: number;
  readonly source: number;
  readonly target: number;
  readonly strength: Strength;
  readonly damageSpec: DamageSpecView;
  readonly dirX: number;
  readonly dirY: number;
  readonly launchTick: number;
  readonly endTick: number;
  /** The start of the latest dash that went through it. */
  readonly dodgedTick: number;
}

/** Its place is where the ring spreads from, if it is lost. A periodic one moves to the party on each beat. */
export interface AnchorView extends Point {
  readonly cause: AnchorCause;
  readonly announcedTick: number;
  readonly dueTick: number;
  readonly held: boolean;
}

/** Marks where an enemy will appear. It moves if a hero comes too near. */
export interface WarningView extends Point {
  readonly id: number;
  readonly kind: EnemyKind;
  readonly born: Phase | undefined;
  /** A group appears scattered over this. 0 for one enemy. */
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

/** A closed loop of a hero's Magic Abyss. */
export interface FieldView {
  readonly id: number;
  readonly source: number;
  readonly outline: readonly Point[];
  readonly startTick: number;
  readonly endTick: number;
}

export interface RoundView {
  /** From 1. */
  readonly number: number;
  readonly startTick: number;
  readonly endTick: number;
}

export interface UpgradeStepView {
  readonly startTick: number;
  /** It ends then, ready or not. This comes nearer once a player is ready. */
  readonly deadlineTick: number;
}

export interface GateView {
  readonly x: number;
  readonly state: GateState;
  readonly stateTick: number;
  /** When heroes left outside are drawn through, or `NEVER`. */
  readonly drawTick: number;
}

/** A lesson that has just been finished stays a moment with `done` equal to `total`. */
export interface GoalView {
  readonly id: GoalId;
  readonly done: number;
  readonly total: number;
}
