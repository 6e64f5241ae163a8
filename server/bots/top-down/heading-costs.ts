import { connectDelay } from "../../../shared/time/grading.ts";
import { NEVER, TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import { isDown, isStanding } from "../../../shared/hero/status.ts";
import type { EnemyView, Point } from "../../../shared/protocol/view.ts";
import { hitboxCovers } from "../../../shared/space/hitbox.ts";
import { blankShot, isSpent, placeShot } from "../../../shared/space/flight.ts";
import { clamp, distanceBetween, lengthOf, nearestTo } from "../../../shared/space/geometry.ts";
import { moveBody } from "../../../shared/space/terrain.ts";
import { enemyHintsOf } from "../hints.ts";
import { considersPhase, isStrong, type BotPerception } from "../perception.ts";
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
/** The margin that the bot tries to keep from a shot, in px. */
const CLEARANCE = 12;

const shot = blankShot();
const later = blankShot();

/** The cost of walking along each of `HEADINGS`, from where the hero will be when the decision takes effect. */
export class HeadingCosts {
  readonly costs = HEADINGS.map(() => 0);
  private readonly ends = HEADINGS.map(() => ({ x: 0, y: 0 }));
  private start: Point = { x: 0, y: 0 };

  begin({ hero, view }: BotPerception, start: Point): void {
    const { left, right, top, bottom } = view.terrain;
    const distance = (hero.speed * HORIZON_TICKS) / TICKS_PER_SECOND;
    const pressure = (room: number): number => squared(Math.max(0, 1 - room / WALL_RANGE));
    this.start = start;
    this.ends.forEach((end, headingIndex) => {
      const heading = HEADINGS[headingIndex] ?? start;
      end.x = start.x;
      end.y = start.y;
      moveBody(end, heading.x * distance, heading.y * distance, hero.stats.radius, view.terrain);
      const walls = pressure(Math.min(end.x - left, right - end.x)) + pressure(Math.min(end.y - top, bottom - end.y));
      this.costs[headingIndex] = WALL_COST * walls;
    });
  }

  get best(): number {
    return this.costs.indexOf(Math.min(...this.costs));
  }

  add(headingIndex: number, cost: number): void {
    this.costs[headingIndex] = (this.costs[headingIndex] ?? 0) + cost;
  }

  /** Rewards the headings that lead to a point. `weight` is the reward for heading straight there. */
  seek(point: Point, weight: number): void {
    const from = distanceBetween(this.start, point);
    const stride = Math.max(1, ...this.ends.map((end) => distanceBetween(this.start, end)));
    this.ends.forEach((end, headingIndex) => {
      this.add(headingIndex, (weight * (distanceBetween(end, point) - from)) / stride);
    });
  }

  avoidCrowd(perception: BotPerception, enemies: readonly EnemyView[]): void {
    const { ends, costs, start } = this;
    const furthest = ENEMY_RANGE + (perception.hero.speed * HORIZON_TICKS) / TICKS_PER_SECOND;
    for (const enemy of enemies) {
      const x = enemy.segment?.toX ?? enemy.x;
      const y = enemy.segment?.toY ?? enemy.y;
      if (lengthOf(x - start.x, y - start.y) > furthest) continue;
      const weight = CROWD_COST * threatOf(enemy, perception);
      for (let headingIndex = 0; headingIndex < ends.length; headingIndex++) {
        const end = ends[headingIndex] ?? start;
        const squaredDistance = squared(x - end.x) + squared(y - end.y);
        if (squaredDistance >= ENEMY_RANGE * ENEMY_RANGE) continue;
        const nearness = 1 - Math.sqrt(squaredDistance) / ENEMY_RANGE;
        costs[headingIndex] = (costs[headingIndex] ?? 0) + weight * nearness * nearness;
      }
    }
  }

  avoidHitboxes(perception: BotPerception): void {
    const { view, rules, actTick, buildHints } = perception;
    for (const hitbox of view.hitboxes) {
      const share = (hitbox.landTick + connectDelay(rules) - actTick) / HORIZON_TICKS;
      if (share <= 0 || hitbox.cancelTick !== NEVER) continue;
      this.ends.forEach((end, headingIndex) => {
        const { x, y } = this.start;
        const place = { x: x + (end.x - x) * Math.min(1, share), y: y + (end.y - y) * Math.min(1, share), z: 0 };
        if (hitboxCovers(hitbox, place))
          this.add(headingIndex, headingIndex === STAND ? HIT_COST * buildHints.standingDamage : HIT_COST);
      });
    }
  }

  avoidShots({ view, actTick, hero }: BotPerception): void {
    const { start } = this;
    const stride = (hero.speed * HORIZON_TICKS) / TICKS_PER_SECOND;
    for (const volley of view.volleys) {
      if (volley.move === "shoot") continue;
      const touch = volley.radius + hero.stats.radius + CLEARANCE;
      for (let index = 0; index < volley.count; index++) {
        const fromTick = Math.max(actTick, volley.launchTick + index * volley.gapTicks);
        if (isSpent(volley.spent, index) || !placeShot(volley, index, fromTick, shot)) continue;
        const to = placeShot(volley, index, actTick + HORIZON_TICKS, later) ? later : shot;
        if (distanceBetween(shot, start) > touch + stride + distanceBetween(shot, to)) continue;
        this.ends.forEach((end, headingIndex) => {
          if (closestPass(start, end, shot, to) < touch) this.add(headingIndex, HIT_COST);
        });
      }
    }
  }

  /** Seeks healing pickups when the hero is hurt, and a downed ally if this hero is the nearest to it. */
  seekObjectives({ view, hero, actTick, isStandIn }: BotPerception): void {
    const isInReach = ({ endTick, ...place }: Point & { endTick: number }): boolean =>
      distanceBetween(this.start, place) < ((endTick - actTick) * hero.speed) / TICKS_PER_SECOND;
    const flower = nearestTo(this.start, view.pickups, isInReach);
    if (flower) this.seek(flower, 5 * (1 - hero.hp / hero.maxHp));
    const downed = nearestTo(hero, view.heroes, isDown);
    if (downed && !isStandIn && nearestTo(downed, view.heroes, isStanding) === hero) this.seek(downed, 3);
  }
}

const squared = (value: number): number => value * value;

function threatOf(enemy: EnemyView, perception: BotPerception): number {
  if (enemy.frozenTick > perception.actTick) return 0.2;
  const strength = considersPhase(perception) && isStrong(enemy, perception) ? 1.3 : 0.8;
  return strength * enemy.size * (enemyHintsOf(enemy)?.threat?.(enemy) ?? 1);
}

/** The least distance between two things that each move straight from one point to another in the same time. */
function closestPass(from: Point, to: Point, otherFrom: Point, otherTo: Point): number {
  const [x, y] = [otherFrom.x - from.x, otherFrom.y - from.y];
  const [dx, dy] = [otherTo.x - to.x - x, otherTo.y - to.y - y];
  const share = clamp(-(x * dx + y * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return lengthOf(x + dx * share, y + dy * share);
}
