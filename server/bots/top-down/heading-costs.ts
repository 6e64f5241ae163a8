import { connectDelay } from "../../../shared/time/grading.ts";
import { NEVER, TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import type { EnemyView } from "../../../shared/protocol/actors.ts";
import type { VolleyView } from "../../../shared/protocol/attacks.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { driftOf } from "../../../shared/space/currents.ts";
import { hitboxCovers } from "../../../shared/space/hitbox.ts";
import { blankShot, isSpent, placeShot, type Shot } from "../../../shared/space/flight.ts";
import { clamp, lengthOf } from "../../../shared/space/geometry.ts";
import { moveBody } from "../../../shared/space/terrain.ts";
import { enemyHintsOf } from "../hints.ts";
import { allyToRevive, considersPhase, isStrong, pickupInReach, type BotPerception } from "../perception.ts";
import { HEADINGS, STAND } from "./headings.ts";

/** How far ahead a heading is evaluated. */
const HORIZON_TICKS = 27;
/** Costs share one arbitrary unit, in which being hit is the most expensive thing. */
const HIT_COST = 10;
const CROWD_COST = 1.6;
const WALL_COST = 2.5;
/** Enemies and walls add a cost within these distances, in px. */
const ENEMY_RANGE = 300;
const WALL_RANGE = 220;
/** Multiplying by this is quicker than dividing. */
const PER_ENEMY_RANGE = 1 / ENEMY_RANGE;
/** The margin that the bot tries to keep from a shot, in px. */
const CLEARANCE = 12;

const STILL: Point = { x: 0, y: 0 };

const shot = blankShot();
const later = blankShot();

/** A walk along one heading: where it ends, and what it costs. */
interface Walk {
  readonly heading: Point;
  x: number;
  y: number;
  cost: number;
}

/** The cost of walking along each of `HEADINGS`, from where the hero will be when the decision takes effect. */
export class HeadingCosts {
  private readonly walks: readonly Walk[] = HEADINGS.map((heading) => ({ heading, x: 0, y: 0, cost: 0 }));
  private start: Point = { x: 0, y: 0 };
  /** How far the hero walks within the horizon, in px. */
  private stride = 0;
  /** Scratch space for the x, y and weight of each enemy that is near. */
  private readonly crowd = [NaN];

  begin({ hero, view, tempo, actTick }: BotPerception, start: Point): void {
    const { left, right, top, bottom } = view.terrain;
    const stride = (hero.speed * HORIZON_TICKS) / TICKS_PER_SECOND;
    const end = { x: start.x, y: start.y };
    const { features } = view.terrain;
    const drift = (features && driftOf({ x: start.x, y: start.y, z: 0, floorZ: 0 }, features, tempo, actTick)) ?? STILL;
    this.start = start;
    this.stride = stride + lengthOf(drift.x, drift.y) * HORIZON_TICKS;
    for (const walk of this.walks) {
      end.x = start.x;
      end.y = start.y;
      const dx = walk.heading.x * stride + drift.x * HORIZON_TICKS;
      const dy = walk.heading.y * stride + drift.y * HORIZON_TICKS;
      moveBody(end, dx, dy, hero.stats.radius, view.terrain);
      walk.x = end.x;
      walk.y = end.y;
      walk.cost = WALL_COST * (pressure(end.x - left, right - end.x) + pressure(end.y - top, bottom - end.y));
    }
  }

  /** The index of the cheapest heading. */
  get best(): number {
    return this.walks.indexOf(this.walks.reduce((best, walk) => (walk.cost < best.cost ? walk : best)));
  }

  add(headingIndex: number, cost: number): void {
    const walk = this.walks[headingIndex];
    if (walk) walk.cost += cost;
  }

  /** Rewards the headings that lead to a point. `weight` is the reward for heading straight there. */
  seek({ x, y }: Point, weight: number): void {
    const { start, walks } = this;
    const from = lengthOf(start.x - x, start.y - y);
    let longest = 1;
    for (const walk of walks) longest = Math.max(longest, lengthOf(start.x - walk.x, start.y - walk.y));
    for (const walk of walks) walk.cost += (weight * (lengthOf(walk.x - x, walk.y - y) - from)) / longest;
  }

  avoidCrowd(perception: BotPerception, enemies: readonly EnemyView[]): void {
    const { start, crowd } = this;
    const furthest = ENEMY_RANGE + this.stride;
    let end = 0;
    for (const enemy of enemies) {
      const x = enemy.segment?.toX ?? enemy.x;
      const y = enemy.segment?.toY ?? enemy.y;
      if (squared(x - start.x) + squared(y - start.y) > furthest * furthest) continue;
      crowd[end++] = x;
      crowd[end++] = y;
      crowd[end++] = CROWD_COST * threatOf(enemy, perception);
    }
    for (const walk of this.walks) addCrowdCost(walk, crowd, end);
  }

  avoidHitboxes({ view, rules, actTick, buildHints }: BotPerception): void {
    const { x, y } = this.start;
    for (const hitbox of view.hitboxes) {
      const share = Math.min(1, (hitbox.landTick + connectDelay(rules) - actTick) / HORIZON_TICKS);
      if (share <= 0 || hitbox.cancelTick !== NEVER) continue;
      for (const walk of this.walks) {
        if (hitboxCovers(hitbox, { x: x + (walk.x - x) * share, y: y + (walk.y - y) * share, z: 0 }))
          walk.cost += walk.heading === HEADINGS[STAND] ? HIT_COST * buildHints.standingDamage : HIT_COST;
      }
    }
  }

  avoidShots(perception: BotPerception): void {
    for (const volley of perception.view.volleys) if (volley.move !== "shoot") this.avoidVolley(volley, perception);
  }

  /** Seeks healing pickups when the hero is hurt, and a downed ally if this hero is the nearest to it. */
  seekObjectives(perception: BotPerception): void {
    const { hero, isStandIn } = perception;
    const flower = pickupInReach(perception, this.start);
    if (flower) this.seek(flower, 5 * (1 - hero.hp / hero.maxHp));
    const downed = isStandIn ? undefined : allyToRevive(perception);
    if (downed) this.seek(downed, 3);
  }

  private avoidVolley(volley: VolleyView, { actTick, hero }: BotPerception): void {
    const { start } = this;
    const touch = volley.radius + hero.stats.radius + CLEARANCE;
    for (let index = 0; index < volley.count; index++) {
      const fromTick = Math.max(actTick, volley.launchTick + index * volley.gapTicks);
      if (isSpent(volley.spent, index) || !placeShot(volley, index, fromTick, shot)) continue;
      const to = placeShot(volley, index, actTick + HORIZON_TICKS, later) ? later : shot;
      const flown = lengthOf(shot.x - to.x, shot.y - to.y);
      if (lengthOf(shot.x - start.x, shot.y - start.y) > touch + this.stride + flown) continue;
      for (const walk of this.walks) if (closestPass(start, walk, shot, to) < touch) walk.cost += HIT_COST;
    }
  }
}

const squared = (value: number): number => value * value;

/** How hard the nearer of two opposite walls presses, from 0 to 1. */
function pressure(room: number, otherRoom: number): number {
  const least = room < otherRoom ? room : otherRoom;
  return least < WALL_RANGE ? squared(1 - least / WALL_RANGE) : 0;
}

function addCrowdCost(walk: Walk, crowd: readonly number[], end: number): void {
  const { x, y } = walk;
  let { cost } = walk;
  for (let at = 0; at < end; at += 3) {
    const margin = 1 - lengthOf((crowd[at] ?? 0) - x, (crowd[at + 1] ?? 0) - y) * PER_ENEMY_RANGE;
    // This is `Math.max(0, margin)` with no branch, which the processor would guess wrong half the time.
    const nearness = (margin + Math.abs(margin)) / 2;
    cost += (crowd[at + 2] ?? 0) * nearness * nearness;
  }
  walk.cost = cost;
}

function threatOf(enemy: EnemyView, perception: BotPerception): number {
  if (enemy.frozenTick > perception.actTick) return 0.2;
  const strength = considersPhase(perception) && isStrong(enemy, perception) ? 1.3 : 0.8;
  return strength * enemy.size * (enemyHintsOf(enemy)?.threat?.(enemy) ?? 1);
}

/** The least distance between two things that each move straight from one point to another in the same time. */
function closestPass(from: Point, to: Walk, otherFrom: Shot, otherTo: Shot): number {
  const x = otherFrom.x - from.x;
  const y = otherFrom.y - from.y;
  const dx = otherTo.x - to.x - x;
  const dy = otherTo.y - to.y - y;
  const share = clamp(-(x * dx + y * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return lengthOf(x + dx * share, y + dy * share);
}
