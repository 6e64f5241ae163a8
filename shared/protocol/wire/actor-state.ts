import { ABILITIES, type Build } from "../growth.ts";
import * as names from "../names.ts";
import type { EnemyView, HeroView, MoveSegment } from "../view.ts";
import { arrayOf, json, oneOf, optional, real, roughUnit, struct, whole, type Codec } from "./codecs.ts";
import { listOf } from "./list-mirror.ts";

const counts = arrayOf(struct({ ability: oneOf(ABILITIES), count: real }));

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
  tick: whole,
  x: real,
  y: real,
  z: real,
  faceX: real,
  faceY: real,
  hp: real,
  gold: real,
  shield: real,
  counters: optional(counters),
  speed: real,
  shots: real,
  energy: real,
  groove: real,
  chain: whole,
  attack: oneOf(names.HERO_ATTACKS),
  attackTick: whole,
  gradedAttackBeat: real,
  ammo: whole,
  firedTick: whole,
  graceTick: whole,
  dashTick: whole,
  dashBeat: whole,
  priorDashBeat: whole,
  gradedDashBeat: whole,
  jumpTick: whole,
  stunTick: whole,
  slideX: real,
  slideY: real,
  gradedAnchorBeat: whole,
  coolBeat: whole,
  reloadBeat: whole,
  forgivenBeat: real,
  reviveTicks: whole,
  maxHp: real,
  power: real,
  magazine: whole,
  traits: whole,
  build: optional(json<Build>()),
  id: whole,
});

const legForm = oneOf(["none", "onward", "fresh"]);
const freshLeg = struct<MoveSegment>({ x: real, y: real, toX: real, toY: real, startTick: whole, endTick: whole });

/** Nearly every leg goes on from the end of the one before, so its start need not be sent. */
const segment: Codec<MoveSegment | undefined> = {
  encode(bytes, value, it, before) {
    const isOnward = value && value.x === before?.toX && value.y === before.toY;
    legForm.encode(bytes, value ? (isOnward ? "onward" : "fresh") : "none", it);
    if (isOnward) {
      real.encode(bytes, value.toX, it);
      real.encode(bytes, value.toY, it);
      whole.encode(bytes, value.startTick, it, before.endTick);
      whole.encode(bytes, value.endTick, it, value.startTick);
    } else if (value) freshLeg.encode(bytes, value, it);
  },
  decode(bytes, it, before) {
    const form = legForm.decode(bytes, it);
    if (form === "fresh") return freshLeg.decode(bytes, it);
    if (form === "none" || !before) return undefined;
    const [toX, toY, startTick] = [
      real.decode(bytes, it),
      real.decode(bytes, it),
      whole.decode(bytes, it, before.endTick),
    ];
    return { x: before.toX, y: before.toY, toX, toY, startTick, endTick: whole.decode(bytes, it, startTick) };
  },
};

const conduct = {
  segment,
  faceX: roughUnit,
  faceY: roughUnit,
  hp: real,
  act: oneOf(names.ENEMY_ACTS),
  actTick: whole,
  actEndTick: whole,
  lastMove: oneOf(names.ENEMY_MOVES),
  lastMoveTick: whole,
  invulnerableTick: whole,
  burnTick: whole,
  chillTick: whole,
  frozenTick: whole,
  z: real,
  state: oneOf(names.ENEMY_STATES),
  stateTick: whole,
  stateEndTick: whole,
  maxHp: real,
};
const ON_LEGS = Object.keys(conduct) as (keyof typeof conduct)[];
const ON_LANE = [...ON_LEGS, "x", "y"] as const;

/** An enemy with a leg keeps the `x` and `y` at which it was first sent. A client places it on its leg. */
export const enemyList = listOf<EnemyView>(
  {
    ...conduct,
    x: real,
    y: real,
    id: whole,
    kind: oneOf(names.ENEMY_KINDS),
    variant: oneOf(names.VARIANTS),
    affix: oneOf([undefined, ...names.AFFIXES]),
    born: oneOf([undefined, ...names.PHASES]),
    size: real,
  },
  (enemy) => (enemy.segment ? ON_LEGS : ON_LANE),
);
