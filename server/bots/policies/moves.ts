import type { EnemyView } from "../../../shared/protocol/actors.ts";
import type { Point, Rect } from "../../../shared/protocol/space.ts";
import { headingAt } from "../../../shared/space/angles.ts";
import { floorBelow, walkableSpan } from "../../../shared/space/floors.ts";
import { clamp, distanceBetween, isDirection, nearestTo } from "../../../shared/space/geometry.ts";
import { clearOfCover } from "../../../shared/space/terrain.ts";
import { TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import type { BotPerception } from "../perception.ts";
import { walkTo, type Destination } from "../predicted-path.ts";
import type { Move } from "./policy.ts";
import { camp, fall, perch } from "./terrain-moves.ts";

/** The radius of `circle`, in px, and the share of a turn by which its destination leads the hero. */
const CIRCLE_RADIUS = 230;
const CIRCLE_LEAD = 0.05;
/** `wall` turns to the next corner this near to the last, in px. */
const CORNER_REACH = 30;
/** The shares of a strike's reach at which `chase` stops, and of the gun's range at which `kite` stays. */
const CHASE_SHARE = 0.6;
const KITE_SHARE = 0.9;

/** Where the hero will be when the decision takes effect, and the enemy that is nearest to it there. */
export interface Bearings {
  readonly from: Point;
  readonly enemy: EnemyView | undefined;
}

/** Gives a destination each time that the bot thinks. With none, the hero stands still. */
export type Steering = (perception: BotPerception, bearings: Bearings) => Destination | undefined;

/** The ground that the hero can walk to, up to a shut gate, a barrier, a block or the edge of its floor. */
function groundOf({ view: { terrain, gate }, hero }: BotPerception): Rect {
  const { top, bottom, features } = terrain;
  const left = gate?.state === "locked" ? gate.x : terrain.left;
  const right = Math.min(gate?.state === "sealed" ? gate.x : terrain.right, ...(features?.barriers ?? []));
  if (!features || floorBelow(features, features.era, hero.x, hero.floorZ) !== hero.floorZ)
    return { left, right, top, bottom };
  const span = walkableSpan(features, features.era, hero.x, hero.floorZ, hero.stats.radius);
  return { left: Math.max(left, span.left), right: Math.min(right, span.right), top, bottom };
}

function cornersOf(perception: BotPerception): Point[] {
  const { view, hero } = perception;
  const { left, right, top, bottom } = groundOf(perception);
  const corners = [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
  return corners.map((corner) => clearOfCover(corner, hero.stats.radius, view.terrain));
}

const middleOf = ({ left, right, top, bottom }: Rect): Point => ({ x: (left + right) / 2, y: (top + bottom) / 2 });

export const chase: Steering = (perception, { from, enemy }) => {
  const leg = walkTo(perception, from, enemy, perception.hero.stats.strike.reach * CHASE_SHARE);
  return leg && { floorZ: enemy?.floorZ, ...leg };
};

const corner: Steering = (perception, { from }) =>
  walkTo(
    perception,
    from,
    nearestTo(from, cornersOf(perception), () => true),
  );

function wall(): Steering {
  let next = 0;
  return (perception, { from }) => {
    const corners = cornersOf(perception);
    const reach = CORNER_REACH + perception.hero.stats.radius;
    if (distanceBetween(from, corners[next] ?? from) < reach) next = (next + 1) % corners.length;
    return walkTo(perception, from, corners[next]);
  };
}

/** Keeps the nearest piece of cover between the hero and the enemy. */
const cover: Steering = (perception, { from, enemy }) => {
  const { view, hero } = perception;
  const middle = nearestTo(from, view.terrain.cover.map(middleOf), () => true);
  const distance = middle && enemy ? distanceBetween(middle, enemy) : 0;
  if (!middle || !enemy || !isDirection(distance)) return undefined;
  const step = (2 * hero.stats.radius) / distance;
  const behind = { x: middle.x + (middle.x - enemy.x) * step, y: middle.y + (middle.y - enemy.y) * step };
  return walkTo(perception, from, clearOfCover(behind, hero.stats.radius, view.terrain));
};

/** In a lane, a circle is a run to and fro. */
function circle(): Steering {
  let [turns, lastTick] = [0, 0];
  return (perception) => {
    const { hero, tick } = perception;
    turns += ((tick - lastTick) * hero.speed) / TICKS_PER_SECOND / (2 * Math.PI * CIRCLE_RADIUS);
    lastTick = tick;
    const ground = groundOf(perception);
    const [middle, heading] = [middleOf(ground), headingAt(turns + CIRCLE_LEAD)];
    const y = clamp(middle.y + heading.y * CIRCLE_RADIUS, ground.top, ground.bottom);
    return { x: middle.x + heading.x * CIRCLE_RADIUS, y, near: 0, far: 0 };
  };
}

const flee: Steering = (_, { enemy }) =>
  enemy && { x: enemy.x, y: enemy.y, near: Number.MAX_SAFE_INTEGER, far: Infinity };

const kite: Steering = ({ hero }, { enemy }) => {
  const distance = hero.stats.gun.range * KITE_SHARE;
  return enemy && { x: enemy.x, y: enemy.y, near: distance, far: distance };
};

/** Some moves remember how far they have got, so each bot makes its own. */
export const STEERINGS: Record<Move, () => Steering> = {
  still: () => () => undefined,
  corner: () => corner,
  wall,
  cover: () => cover,
  circle,
  chase: () => chase,
  flee: () => flee,
  kite: () => kite,
  perch: () => perch,
  fall: () => fall,
  camp,
};
