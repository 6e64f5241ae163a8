import { ABILITIES, type Build } from "../growth.ts";
import * as names from "../names.ts";
import type { AnchorView, BlowView, EnemyView, GateView, GoalView, HarmView, HeroView } from "../view.ts";
import type { FieldView, Leg, PickupView, Point, RestView, RoundView } from "../view.ts";
import type { Terrain, VolleyView, WarningView, WorldView } from "../view.ts";
import { flag, json, oneOf, real, whole } from "./codecs.ts";
import { listOf, record } from "./mirror.ts";

const strength = oneOf(names.STRENGTHS);
const enemyKind = oneOf(names.ENEMY_KINDS);
const phase = oneOf(names.PHASES);
const span = { startTick: whole, endTick: whole };
const point = { x: real, y: real };
const actor = { id: whole, ...point, z: real, faceX: real, faceY: real, hp: real, maxHp: real };

const hero = record<HeroView>("Hero", {
  ...actor,
  tick: whole,
  energy: real,
  groove: real,
  chain: whole,
  attack: oneOf(names.HERO_ATTACKS),
  attackTick: whole,
  dashTick: whole,
  dashBeat: whole,
  jumpTick: whole,
  stunTick: whole,
  slideX: real,
  slideY: real,
  gradedAttackBeat: real,
  gradedDashBeat: whole,
  gradedAnchorBeat: whole,
  ammo: whole,
  firedTick: whole,
  coolBeat: whole,
  reloadBeat: whole,
  graceTick: whole,
  reviveTicks: whole,
  power: real,
  speed: real,
  shots: real,
  magazine: whole,
  shield: real,
  traits: whole,
  priorDashBeat: whole,
  forgivenBeat: real,
  gold: real,
  build: json<Build>(),
  counters: json<NonNullable<HeroView["counters"]>>(),
});

const enemy = record<EnemyView>("Enemy", {
  ...actor,
  kind: enemyKind,
  variant: oneOf(names.VARIANTS),
  affix: oneOf(names.AFFIXES),
  born: phase,
  size: real,
  leg: record<Leg>("Leg", { ...point, toX: real, toY: real, ...span }),
  state: oneOf(names.ENEMY_STATES),
  stateTick: whole,
  stateEndTick: whole,
  act: oneOf(names.ENEMY_ACTS),
  actTick: whole,
  actEndTick: whole,
  lastMove: oneOf(names.ENEMY_MOVES),
  lastMoveTick: whole,
  untouchableTick: whole,
  burnTick: whole,
  chillTick: whole,
  frozenTick: whole,
});

const harm = record<HarmView>("Harm", { damage: real, share: real, interrupts: flag, knockback: real });

const blow = record<BlowView>("Blow", {
  id: whole,
  source: whole,
  move: oneOf(names.BLOW_MOVES),
  strength,
  harm,
  shape: oneOf(["box", "ring"]),
  ...point,
  dirX: real,
  dirY: real,
  reach: real,
  halfWidth: real,
  height: real,
  startTick: whole,
  landTick: whole,
  cancelTick: whole,
});

const volley = record<VolleyView>("Volley", {
  id: whole,
  source: whole,
  move: oneOf([...names.SHOT_MOVES, "shoot"]),
  strength,
  harm,
  ...point,
  z: real,
  dirX: real,
  dirY: real,
  climb: real,
  speed: real,
  range: real,
  lingerTicks: whole,
  radius: real,
  halfHeight: real,
  count: whole,
  launchTick: whole,
  gapTicks: real,
  turnCos: real,
  turnSin: real,
  ability: oneOf(ABILITIES),
  spent: whole,
});

export const worldState = record<WorldView>("World", {
  mode: oneOf(names.RUN_MODES),
  tick: whole,
  phase,
  flipTick: whole,
  anchor: record<AnchorView>("Anchor", {
    ...point,
    cause: oneOf(names.ANCHOR_CAUSES),
    announcedTick: whole,
    dueTick: whole,
    held: flag,
  }),
  heroes: listOf(hero),
  enemies: listOf(enemy),
  blows: listOf(blow),
  volleys: listOf(volley),
  warnings: listOf(
    record<WarningView>("Warning", {
      id: whole,
      kind: enemyKind,
      born: phase,
      ...point,
      radius: real,
      startTick: whole,
      spawnTick: whole,
    }),
  ),
  pickups: listOf(record<PickupView>("Pickup", { id: whole, kind: oneOf(["flower"]), ...point, ...span })),
  fields: listOf(record<FieldView>("Field", { id: whole, source: whole, outline: json<readonly Point[]>(), ...span })),
  round: json<RoundView>(),
  rest: json<RestView>(),
  terrain: json<Terrain>(),
  gate: record<GateView>("Gate", { x: real, state: oneOf(names.GATE_STATES), stateTick: whole, drawTick: whole }),
  goal: record<GoalView>("Goal", { id: oneOf(names.GOALS), done: real, total: real }),
  outcome: oneOf(names.OUTCOMES),
});
