import type { AttackTiming, HeroState } from "../../../shared/hero/context.ts";
import type { RoomView, VisitView } from "../../../shared/protocol/expedition.ts";
import type { AbilityId } from "../../../shared/protocol/growth.ts";
import type { EnemyLink } from "../../../shared/protocol/links.ts";
import { MAX_HEROES, type EnemyMove, type Mode, type Outcome, type Phase } from "../../../shared/protocol/names.ts";
import type { EnemyView, MoveSegment } from "../../../shared/protocol/actors.ts";
import type { MeleeHitboxView, SeekerView, VolleyView } from "../../../shared/protocol/attacks.ts";
import type { Terrain } from "../../../shared/protocol/space.ts";
import type {
  AnchorView,
  FieldView,
  GateView,
  GoalView,
  PickupView,
  RoundView,
  UpgradeStepView,
  WarningView,
  WorldView,
} from "../../../shared/protocol/view.ts";
import { settleFields } from "../../../shared/settle-fields.ts";
import type { Mutable } from "../../../shared/space/geometry.ts";
import { terrainOf } from "../../../shared/space/terrain.ts";
import { LONG_AGO } from "../../../shared/time/ticks.ts";
import type { WeaponFindView } from "../../../shared/protocol/weapon-find.ts";

// Everything here is JSON. One thing refers to another by its id, never by holding it.

export interface Hero extends HeroState {
  /** How many enemies of a horde began an attack on it on `attackedBeat`. */
  attackedBeat: number;
  attackers: number;
  /** Its velocity over its last stride, in px per tick, and where that stride ended. */
  velocityX: number;
  velocityY: number;
  strideX: number;
  strideY: number;
  /** The HP per second that its build restores. */
  regeneration: number;
  readonly abilityStates: Record<AbilityId, AbilityState>;
}

export interface AbilityState {
  /** When it was last shown by `showSparingly`. */
  shownTick: number;
  memory: unknown;
}

/** A straight move at a steady speed, in a hop of this height. Steps are in px per tick. */
export interface Travel {
  readonly stepX: number;
  readonly stepY: number;
  readonly startTick: number;
  readonly endTick: number;
  readonly hop: number;
}

export interface Enemy<Memory = unknown> extends Mutable<EnemyView> {
  /** Damage stops here. Above 0, it cannot be killed. */
  minHp: number;
  readonly spawnTick: number;
  /** The start of the time that ends at `invulnerableTick`. */
  invulnerableFromTick: number;
  /** Where it has been, for timelines that trail. See world/position-history.ts. */
  readonly pastPositions: number[];
  pastSegments: MoveSegment[];
  /** It never leaves this. Undefined means the world's terrain. */
  ground: Terrain | undefined;
  /** On terrain with features, the part of that which it can walk on just now. See enemies/footing.ts. */
  footing: Terrain | undefined;
  /** When it lost its floor, or `NEVER` while it has one. */
  fallTick: number;
  travel: Travel | undefined;
  /** It is mid-attack, and stands still, up to and including this tick. */
  rootedTick: number;
  /** Set while a parry has staggered it: the beat on which it acts again, and the state that it then returns to. */
  stagger: { readonly endBeat: number; readonly priorState: EnemyView["state"] } | undefined;
  /** When its latest volley leaves, so that most deaths need not search the volleys. */
  launchTick: number;
  /** How far it will be thrown on the next beat, in px. */
  shoveX: number;
  shoveY: number;
  /** The share of its speed that it loses until `chillTick`. */
  chill: number;
  /** The latest Perfect hits on it, for Unison. */
  perfects: { readonly heroId: number; readonly beat: number }[];
  /** A level has made it a practice opponent, which keeps its last HP whatever its behaviour does. */
  isUnkillable: boolean;
  /** Another enemy brought it, so no stage counts its death. */
  isSummoned: boolean;
  /** A practice target stands still, and its behaviour is never asked. */
  isInert: boolean;
  /** Whatever its behaviour needs to remember. */
  memory: Memory;
}

export type MeleeHitbox = Mutable<MeleeHitboxView>;
export type Seeker = Mutable<SeekerView>;

export interface Volley extends Mutable<VolleyView> {
  readonly endTick: number;
  /** Set for a hero's volley. */
  readonly timing: AttackTiming | undefined;
  /** For each shot, when it was spent. A hero whose timeline has not got that far can still meet it. */
  readonly spentTicks: number[];
  /** By the id of a hero or an enemy, the bits of the shots that have met it. */
  readonly contacts: Record<number, number>;
}

export interface Pickup extends PickupView {
  /** The ability that is shown when it is taken, if one made it. */
  readonly ability?: AbilityId;
}

/** The boxes that enemies sweep in one beat, from `tick` on: for each, its id, left, right, top and bottom. */
export interface BeatSweeps {
  readonly tick: number;
  readonly boxes: number[];
}

/** The state of a run, apart from its director's. */
export interface World extends WorldView {
  tick: number;
  phase: Phase;
  flipTick: number;
  /** It is replaced, never changed in place. */
  timingPoints: WorldView["timingPoints"];
  anchor: Mutable<AnchorView> | undefined;
  heroes: Hero[];
  /** In the order of their ids. */
  enemies: Enemy[];
  links: readonly EnemyLink[] | undefined;
  hitboxes: MeleeHitbox[];
  volleys: Volley[];
  seekers: Seeker[];
  warnings: Mutable<WarningView>[];
  pickups: Pickup[];
  weaponFind: WeaponFindView | undefined;
  fields: FieldView[];
  calls: WorldView["calls"];
  round: RoundView | undefined;
  upgradeStep: UpgradeStepView | undefined;
  /** The ticks spent in upgrade steps, which the run's time limit leaves out. */
  upgradeTicks: number;
  room: RoomView | undefined;
  visit: VisitView | undefined;
  terrain: Terrain;
  gate: Mutable<GateView> | undefined;
  goal: GoalView;
  outcome: Outcome | undefined;
  lastId: number;
  /** What the spatial grid indexes, with the latest beat first. */
  sweeps: BeatSweeps[];
  /** An enemy that is moved tick by tick has spawned, so shots are tested against every enemy. */
  hasUnindexedEnemy: boolean;
  /** The HP of heroes who have left, which newcomers take over. */
  vacancies: { readonly untilTick: number; readonly hpShare: number }[];
  /** Attacks that the party must be shown. An enemy that knows one keeps its last HP until it has made it. */
  unseenMoves: readonly EnemyMove[];
}

export const nextId = (world: World): number => ++world.lastId;

/** Whether the party is in a room where no fight is under way. */
export const isQuietRoom = ({ visit }: World): boolean => visit !== undefined && visit.state !== "fight";

/** The director lays out the terrain and sets the goal. */
export function createWorld(mode: Mode): World {
  return settleFields<World>("world", {
    mode,
    tick: 0,
    phase: "past",
    flipTick: LONG_AGO,
    timingPoints: undefined,
    anchor: undefined,
    heroes: [],
    enemies: [],
    links: undefined,
    hitboxes: [],
    volleys: [],
    seekers: [],
    warnings: [],
    pickups: [],
    weaponFind: undefined,
    fields: [],
    calls: [],
    round: undefined,
    upgradeStep: undefined,
    upgradeTicks: 0,
    room: undefined,
    visit: undefined,
    terrain: terrainOf({ left: 0, right: 0, top: 0, bottom: 0 }, []),
    gate: undefined,
    goal: { id: "none", done: 0, total: 0, place: undefined },
    outcome: undefined,
    lastId: MAX_HEROES,
    sweeps: [{ tick: 0, boxes: [] }],
    hasUnindexedEnemy: false,
    vacancies: [],
    unseenMoves: [],
  });
}

export const findHero = ({ heroes }: World, id: number): Hero | undefined => heroes.find((hero) => hero.id === id);

/** Undefined once the enemy is dead or gone. */
export function findEnemy({ enemies }: World, id: number): Enemy | undefined {
  for (let low = 0, high = enemies.length; low < high;) {
    const middle = (low + high) >> 1;
    const enemy = enemies[middle];
    if (!enemy || enemy.id === id) return enemy;
    if (enemy.id < id) low = middle + 1;
    else high = middle;
  }
  return undefined;
}
