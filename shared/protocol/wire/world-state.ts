import { ABILITIES } from "../growth.ts";
import * as names from "../names.ts";
import type {
  AnchorView,
  MeleeHitboxView,
  FieldView,
  GateView,
  GoalView,
  DamageSpecView,
  PickupView,
} from "../view.ts";
import type {
  Point,
  UpgradeStepView,
  RoundView,
  SeekerView,
  Terrain,
  VolleyView,
  WarningView,
  WorldView,
} from "../view.ts";
import { enemyList, heroList } from "./actor-state.ts";
import { arrayOf, bool, json, oneOf, optional, float, struct, intDelta } from "./codecs.ts";
import { point, room, visit } from "./expedition-state.ts";
import { listOf } from "./list-replicator.ts";
import { maybe, nest, record } from "./replicator.ts";

const span = { startTick: intDelta, endTick: intDelta };
const origin = { id: intDelta, source: intDelta, ...point, dirX: float, dirY: float };
const damageSpec = struct<DamageSpecView>({ damage: float, share: float, interrupts: bool, knockback: float });

const BLOW_CHANGES = ["cancelTick"] as const;
const hitboxes = listOf<MeleeHitboxView>(
  {
    cancelTick: intDelta,
    ...origin,
    damageSpec,
    move: oneOf(names.MELEE_MOVES),
    strength: oneOf(names.STRENGTHS),
    reach: float,
    startTick: intDelta,
    landTick: intDelta,
    shape: oneOf(["box", "ring"]),
    halfWidth: float,
    height: float,
  },
  () => BLOW_CHANGES,
);

const VOLLEY_CHANGES = ["spent"] as const;
const volleys = listOf<VolleyView>(
  {
    spent: intDelta,
    ...origin,
    damageSpec: optional(damageSpec),
    launchTick: intDelta,
    strength: oneOf([undefined, ...names.STRENGTHS]),
    ability: oneOf([undefined, ...ABILITIES]),
    count: intDelta,
    gapTicks: float,
    climb: float,
    z: float,
    move: oneOf([...names.SHOT_MOVES, "shoot"]),
    speed: float,
    range: float,
    lingerTicks: intDelta,
    radius: float,
    halfHeight: float,
    turnCos: float,
    turnSin: float,
  },
  () => VOLLEY_CHANGES,
);

const seekers = listOf<SeekerView>({
  ...origin,
  dodgedTick: intDelta,
  target: intDelta,
  launchTick: intDelta,
  endTick: intDelta,
  strength: oneOf(names.STRENGTHS),
  damageSpec,
});

const nested = {
  heroes: heroList,
  enemies: enemyList,
  hitboxes,
  volleys,
  seekers,
  warnings: listOf<WarningView>({
    id: intDelta,
    ...point,
    born: oneOf([undefined, ...names.PHASES]),
    startTick: intDelta,
    spawnTick: intDelta,
    kind: oneOf(names.ENEMY_KINDS),
    radius: float,
  }),
  pickups: listOf<PickupView>({ id: intDelta, ...point, ...span, kind: oneOf(["flower", "shard"]), value: float }),
  fields: listOf<FieldView>({ id: intDelta, source: intDelta, outline: arrayOf(struct<Point>(point)), ...span }),
  anchor: maybe(
    record<AnchorView>({
      ...point,
      cause: oneOf(names.ANCHOR_CAUSES),
      announcedTick: intDelta,
      dueTick: intDelta,
      held: bool,
    }),
  ),
  gate: maybe(record<GateView>({ x: float, state: oneOf(names.GATE_STATES), stateTick: intDelta, drawTick: intDelta })),
  goal: record<GoalView>({ id: oneOf(names.GOALS), done: float, total: float }),
};

export const worldState = nest<WorldView, keyof typeof nested>(
  record<Omit<WorldView, keyof typeof nested>>({
    tick: intDelta,
    phase: oneOf(names.PHASES),
    flipTick: intDelta,
    round: optional(struct<RoundView>({ number: intDelta, ...span })),
    upgradeStep: optional(struct<UpgradeStepView>({ startTick: intDelta, deadlineTick: intDelta })),
    visit: optional(visit),
    room: optional(room),
    outcome: oneOf([undefined, ...names.OUTCOMES]),
    mode: oneOf(names.RUN_MODES),
    terrain: json<Terrain>(),
  }),
  nested,
);
