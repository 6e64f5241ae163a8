import type { TimingPoint } from "../time/tempo-changes.ts";
import type { HeroView, EnemyView } from "./actors.ts";
import type { MeleeHitboxView, VolleyView, SeekerView } from "./attacks.ts";
import type { CallView } from "./call.ts";
import type { RoomView, VisitView } from "./expedition.ts";
import type { EnemyLink } from "./links.ts";
import type { AnchorCause, EnemyKind, GateState, GoalId, Outcome, Phase, Mode } from "./names.ts";
import type { Point, Position, Terrain } from "./space.ts";
import type { WeaponFindView } from "./weapon-find.ts";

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
  readonly weaponFind: WeaponFindView | undefined;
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
  /** The latest wave to be announced in it. */
  readonly wave?: WaveView | undefined;
}

/** The groups that will come between two anchors. Most of them are born in one era. */
export interface WaveView {
  readonly era: Phase;
  /** About how many chasers it brings. */
  readonly size: number;
  readonly announcedTick: number;
  /** The tick on which the anchor before it falls due. */
  readonly startTick: number;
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
