import { LONG_AGO } from "../../shared/time/ticks.ts";
import type { HeroState, AttackTiming } from "../../shared/hero/context.ts";
import type { EventOf, GameEvent } from "../../shared/protocol/events.ts";
import type { RoomView, VisitView } from "../../shared/protocol/expedition.ts";
import { MAX_HEROES, type Outcome, type Phase, type RunMode } from "../../shared/protocol/names.ts";
import type {
  MeleeHitboxView,
  EnemyView,
  FieldView,
  GateView,
  GoalView,
  DamageSpecView,
  MoveSegment,
  PickupView,
  UpgradeStepView,
  RoundView,
  SeekerView,
  Terrain,
  VolleyView,
  WarningView,
  WorldView,
} from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import type { Mutable } from "../../shared/space/geometry.ts";
import type { Kit } from "./abilities/kit.ts";
import type { Crowd } from "./enemies/crowd.ts";
import type { EnemyBehavior } from "./enemies/enemy-behavior.ts";
import type { Trail } from "./enemies/trail.ts";
import type { TimeAnchorEvent } from "./phase/time-anchor-event.ts";

export interface Hero extends HeroState {
  /** Damage stops here. Above 0, the hero cannot fall. */
  minHp: number;
  /** The beat of the last melee blow that landed. */
  blowBeat: number;
  /** How many enemies of a horde began a blow at it on `besetBeat`. */
  besetBeat: number;
  besetBy: number;
  /** Its abilities at work. Undefined in a mode with no growth. */
  kit: Kit | undefined;
}

export interface Enemy extends Mutable<EnemyView> {
  /** Damage stops here. Above 0, it cannot be killed. */
  minHp: number;
  readonly spawnTick: number;
  /** Where the spell that ends at `invulnerableTick` began. */
  invulnerableFromTick: number;
  /** Where it has been, for timelines that trail: tick by tick on the lane, and as its leg before this on the plane. */
  readonly trail: Trail | undefined;
  lastSegment: MoveSegment | undefined;
  /** How far it will be thrown on the next beat, in px. */
  shoveX: number;
  shoveY: number;
  /** The latest Perfect hits, for Unison. */
  perfects: { readonly heroId: number; readonly beat: number }[];
  /** Undefined for a practice target, which stands still. */
  behavior: EnemyBehavior | undefined;
}

/** What an enemy's attack will do, fixed when its strength was snapshotted. */
export type DamageSpec = Pick<EventOf<"hit">, "source" | "move" | "damage" | "interrupts" | "knockback" | "strength"> &
  Pick<DamageSpecView, "share">;

export interface MeleeHitbox extends Mutable<MeleeHitboxView> {
  readonly damageSpec: DamageSpec;
}

export interface Volley extends Mutable<VolleyView> {
  readonly endTick: number;
  /** Set for an enemy's. */
  readonly damageSpec: DamageSpec | undefined;
  /** Set for a hero's. */
  readonly timing: AttackTiming | undefined;
  /** For each shot, when it was spent. A hero whose timeline has not got that far can still meet it. */
  readonly spentTicks: number[];
  /** An enemy's: by hero id, the bits of the shots already met. A hero's: the same by enemy id. */
  readonly met: Record<number, number>;
  hits: number;
  /** A hero's: for each shot, how many more enemies it can pass through. */
  pierces: number[] | undefined;
}

export interface Seeker extends Mutable<SeekerView> {
  readonly damageSpec: DamageSpec;
}

/** The whole state of a run, as plain data. */
export interface World extends WorldView {
  tick: number;
  phase: Phase;
  flipTick: number;
  anchor: TimeAnchorEvent | undefined;
  heroes: Hero[];
  enemies: Enemy[];
  hitboxes: MeleeHitbox[];
  volleys: Volley[];
  /** By enemy id, when its latest volley leaves, so that most deaths need not search the volleys. */
  readonly launchTicks: Map<number, number>;
  seekers: Seeker[];
  warnings: Mutable<WarningView>[];
  pickups: PickupView[];
  fields: FieldView[];
  round: RoundView | undefined;
  upgradeStep: UpgradeStepView | undefined;
  /** Spent in upgrade steps, which the run's time limit leaves out. */
  restedTicks: number;
  room: RoomView | undefined;
  visit: VisitView | undefined;
  terrain: Terrain;
  gate: Mutable<GateView> | undefined;
  goal: GoalView;
  outcome: Outcome | undefined;
  lastId: number;
}

/** What every system works on. Systems hold it in a `#` field, which keeps it out of the state hash. */
export interface Run {
  readonly world: World;
  readonly rules: Rules;
  readonly seed: number;
  readonly crowd: Crowd;
  emit(event: GameEvent): void;
}

export const nextId = (world: World): number => ++world.lastId;

export const isQuietRoom = ({ visit }: World): boolean => visit !== undefined && visit.state !== "fight";

/** Its director lays out the terrain and sets the goal. */
export function createWorld(mode: RunMode): World {
  return {
    mode,
    tick: 0,
    phase: "past",
    flipTick: LONG_AGO,
    anchor: undefined,
    heroes: [],
    enemies: [],
    hitboxes: [],
    volleys: [],
    launchTicks: new Map(),
    seekers: [],
    warnings: [],
    pickups: [],
    fields: [],
    round: undefined,
    upgradeStep: undefined,
    restedTicks: 0,
    room: undefined,
    visit: undefined,
    terrain: { left: 0, right: 0, top: 0, bottom: 0, cover: [] },
    gate: undefined,
    goal: { id: "move", done: 0, total: 0 },
    outcome: undefined,
    lastId: MAX_HEROES,
  };
}
