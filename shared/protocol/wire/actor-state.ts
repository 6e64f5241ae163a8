import { ABILITIES, type Build } from "../growth.ts";
import * as names from "../names.ts";
import type { EnemyView, HeroView, MoveSegment } from "../view.ts";
import { arrayOf, json, oneOf, optional, float, snorm8, struct, intDelta, type Codec } from "./codecs.ts";
import { listOf } from "./list-replicator.ts";

const counts = arrayOf(struct({ ability: oneOf(ABILITIES), count: float }));

const counters: Codec<NonNullable<HeroView["counters"]>> = {
  encode(bytes, value, it) {
    const counted = Object.entries(value).map(([ability, count]) => ({
      ability: ability as keyof typeof value,
      count,
    }));
    counts.encode(bytes, counted, it);
  },
  decode: (bytes, it) => Object.fromEntries(counts.decode(bytes, it).map(({ ability, count }) => [ability, count])),
};

export const heroList = listOf<HeroView>({
  tick: intDelta,
  x: float,
  y: float,
  z: float,
  faceX: float,
  faceY: float,
  hp: float,
  gold: float,
  shield: float,
  counters: optional(counters),
  speed: float,
  shots: float,
  energy: float,
  groove: float,
  chain: intDelta,
  attack: oneOf(names.HERO_ATTACKS),
  attackTick: intDelta,
  gradedAttackBeat: float,
  ammo: intDelta,
  firedTick: intDelta,
  graceTick: intDelta,
  dashTick: intDelta,
  dashBeat: intDelta,
  priorDashBeat: intDelta,
  gradedDashBeat: intDelta,
  jumpTick: intDelta,
  stunTick: intDelta,
  slideX: float,
  slideY: float,
  gradedAnchorBeat: intDelta,
  coolBeat: intDelta,
  reloadBeat: intDelta,
  forgivenBeat: float,
  reviveTicks: intDelta,
  maxHp: float,
  power: float,
  magazine: intDelta,
  traits: intDelta,
  build: optional(json<Build>()),
  id: intDelta,
});

const legForm = oneOf(["none", "onward", "fresh"]);
const freshLeg = struct<MoveSegment>({
  x: float,
  y: float,
  toX: float,
  toY: float,
  startTick: intDelta,
  endTick: intDelta,
});

/** Nearly every leg goes on from the end of the one before, so its start need not be sent. */
const segment: Codec<MoveSegment | undefined> = {
  encode(bytes, value, it, before) {
    const isOnward = value && value.x === before?.toX && value.y === before.toY;
    legForm.encode(bytes, value ? (isOnward ? "onward" : "fresh") : "none", it);
    if (isOnward) {
      float.encode(bytes, value.toX, it);
      float.encode(bytes, value.toY, it);
      intDelta.encode(bytes, value.startTick, it, before.endTick);
      intDelta.encode(bytes, value.endTick, it, value.startTick);
    } else if (value) freshLeg.encode(bytes, value, it);
  },
  decode(bytes, it, before) {
    const form = legForm.decode(bytes, it);
    if (form === "fresh") return freshLeg.decode(bytes, it);
    if (form === "none" || !before) return undefined;
    const [toX, toY, startTick] = [
      float.decode(bytes, it),
      float.decode(bytes, it),
      intDelta.decode(bytes, it, before.endTick),
    ];
    return { x: before.toX, y: before.toY, toX, toY, startTick, endTick: intDelta.decode(bytes, it, startTick) };
  },
};

const conduct = {
  segment,
  faceX: snorm8,
  faceY: snorm8,
  hp: float,
  act: oneOf(names.ENEMY_ACTS),
  actTick: intDelta,
  actEndTick: intDelta,
  lastMove: oneOf(names.ENEMY_MOVES),
  lastMoveTick: intDelta,
  invulnerableTick: intDelta,
  burnTick: intDelta,
  chillTick: intDelta,
  frozenTick: intDelta,
  z: float,
  state: oneOf(names.ENEMY_STATES),
  stateTick: intDelta,
  stateEndTick: intDelta,
  maxHp: float,
};
const ON_LEGS = Object.keys(conduct) as (keyof typeof conduct)[];
const ON_LANE = [...ON_LEGS, "x", "y"] as const;

/** An enemy with a leg keeps the `x` and `y` at which it was first sent. A client places it on its leg. */
export const enemyList = listOf<EnemyView>(
  {
    ...conduct,
    x: float,
    y: float,
    id: intDelta,
    kind: oneOf(names.ENEMY_KINDS),
    variant: oneOf(names.VARIANTS),
    affix: oneOf([undefined, ...names.AFFIXES]),
    born: oneOf([undefined, ...names.PHASES]),
    size: float,
  },
  (enemy) => (enemy.segment ? ON_LEGS : ON_LANE),
);
