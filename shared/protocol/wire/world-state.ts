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
import { arrayOf, flag, json, oneOf, optional, real, struct, whole } from "./codecs.ts";
import { point, room, visit } from "./expedition-state.ts";
import { listOf } from "./list-mirror.ts";
import { maybe, nest, record } from "./mirror.ts";

const span = { startTick: whole, endTick: whole };
const origin = { id: whole, source: whole, ...point, dirX: real, dirY: real };
const damageSpec = struct<DamageSpecView>({ damage: real, share: real, interrupts: flag, knockback: real });

const BLOW_CHANGES = ["cancelTick"] as const;
const hitboxes = listOf<MeleeHitboxView>(
  {
    cancelTick: whole,
    ...origin,
    damageSpec,
    move: oneOf(names.MELEE_MOVES),
    strength: oneOf(names.STRENGTHS),
    reach: real,
    startTick: whole,
    landTick: whole,
    shape: oneOf(["box", "ring"]),
    halfWidth: real,
    height: real,
  },
  () => BLOW_CHANGES,
);

const VOLLEY_CHANGES = ["spent"] as const;
const volleys = listOf<VolleyView>(
  {
    spent: whole,
    ...origin,
    damageSpec: optional(damageSpec),
    launchTick: whole,
    strength: oneOf([undefined, ...names.STRENGTHS]),
    ability: oneOf([undefined, ...ABILITIES]),
    count: whole,
    gapTicks: real,
    climb: real,
    z: real,
    move: oneOf([...names.SHOT_MOVES, "shoot"]),
    speed: real,
    range: real,
    lingerTicks: whole,
    radius: real,
    halfHeight: real,
    turnCos: real,
    turnSin: real,
  },
  () => VOLLEY_CHANGES,
);

const seekers = listOf<SeekerView>({
  ...origin,
  dodgedTick: whole,
  target: whole,
  launchTick: whole,
  endTick: whole,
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
    id: whole,
    ...point,
    born: oneOf([undefined, ...names.PHASES]),
    startTick: whole,
    spawnTick: whole,
    kind: oneOf(names.ENEMY_KINDS),
    radius: real,
  }),
  pickups: listOf<PickupView>({ id: whole, ...point, ...span, kind: oneOf(["flower", "shard"]), value: real }),
  fields: listOf<FieldView>({ id: whole, source: whole, outline: arrayOf(struct<Point>(point)), ...span }),
  anchor: maybe(
    record<AnchorView>({
      ...point,
      cause: oneOf(names.ANCHOR_CAUSES),
      announcedTick: whole,
      dueTick: whole,
      held: flag,
    }),
  ),
  gate: maybe(record<GateView>({ x: real, state: oneOf(names.GATE_STATES), stateTick: whole, drawTick: whole })),
  goal: record<GoalView>({ id: oneOf(names.GOALS), done: real, total: real }),
};

export const worldState = nest<WorldView, keyof typeof nested>(
  record<Omit<WorldView, keyof typeof nested>>({
    tick: whole,
    phase: oneOf(names.PHASES),
    flipTick: whole,
    round: optional(struct<RoundView>({ number: whole, ...span })),
    upgradeStep: optional(struct<UpgradeStepView>({ startTick: whole, deadlineTick: whole })),
    visit: optional(visit),
    room: optional(room),
    outcome: oneOf([undefined, ...names.OUTCOMES]),
    mode: oneOf(names.RUN_MODES),
    terrain: json<Terrain>(),
  }),
  nested,
);
