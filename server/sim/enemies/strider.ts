import { TICKS_PER_BEAT, TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import { extraRadius } from "../../../shared/hero/melee.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import { distanceBetween, isDirection, lengthOf, type Mutable } from "../../../shared/space/geometry.ts";
import { positionOnSegment } from "../../../shared/space/segment.ts";
import { pathMargin, isCoverBetween, moveBody } from "../../../shared/space/terrain.ts";
import type { Hero } from "../world.ts";
import { EnemyBehavior } from "./enemy-behavior.ts";

/** How long a shove takes. */
const SHOVE_TICKS = 12;
/** In a crush it gives way to only so many, which keeps the cost of a horde in proportion to its size. */
const NEIGHBOURS = 6;

/** An enemy of the plane. It chooses one straight leg on each beat, so a horde is cheap to step and to send. */
export abstract class Strider extends EnemyBehavior {
  /** On each beat on which it is neither thrown nor frozen. */
  protected abstract think(beat: number): void;

  /** On each beat, first: lets fall the move whose wind-up ends now. */
  protected abstract followThrough(): void;

  decide(beat: number): void {
    const { enemy } = this;
    this.walk();
    this.followThrough();
    if (enemy.act !== "none" && enemy.act !== "tell") return;
    if (enemy.shoveX !== 0 || enemy.shoveY !== 0) {
      this.setAct("none");
      this.setLeg({ x: enemy.x + enemy.shoveX, y: enemy.y + enemy.shoveY }, SHOVE_TICKS);
      enemy.shoveX = enemy.shoveY = 0;
    } else if (this.run.world.tick < enemy.frozenTick) {
      this.setAct("none");
    } else {
      this.think(beat);
    }
  }

  struck(): void {
    // A hit changes nothing in how it behaves.
  }

  override move(): void {
    this.walk();
  }

  protected walk(): void {
    const { enemy } = this;
    const { tick } = this.run.world;
    if (enemy.segment && tick <= enemy.segment.endTick) positionOnSegment(enemy.segment, tick, enemy);
  }

  /** Where a hero who runs straight on will be. The ticks by which it trails count too, so lag does not hide it. */
  protected ahead(hero: Hero, ticks: number): Point {
    const lead = ticks + this.run.world.tick - hero.tick;
    return this.withinGround(hero.x + (hero.kit?.driftX ?? 0) * lead, hero.y + (hero.kit?.driftY ?? 0) * lead);
  }

  /**
   * One beat's walk toward a point, facing it, and stopping `shortBy` from it. It keeps out of others' way,
   * unless it `mustPass` and they would hold it up.
   */
  protected strideToward(point: Point, speed: number, shortBy: number, mustPass = false): void {
    const { enemy } = this;
    const { world, rules } = this.run;
    const pace = world.tick < enemy.chillTick ? speed * (1 - rules.abilities.frostWake.slow) : speed;
    const reach = (pace * TICKS_PER_BEAT) / TICKS_PER_SECOND;
    const stride = Math.max(0, Math.min(reach, distanceBetween(enemy, point) - shortBy));
    this.face(point);
    const end = { x: enemy.x + enemy.faceX * stride, y: enemy.y + enemy.faceY * stride };
    const straightOn = mustPass && { ...end };
    this.giveWay(end);
    this.setLeg(straightOn && distanceBetween(end, straightOn) > stride / 2 ? straightOn : end, TICKS_PER_BEAT);
  }

  /** From now, and over by the next beat. Its ends are whole px, which are cheap to send. */
  protected setLeg(to: Point, ticks: number): void {
    const { enemy } = this;
    const { tick } = this.run.world;
    const goal = this.withinGround(to.x, to.y);
    const end = isCoverBetween(enemy, goal, this.ground, pathMargin(this.halfWidth)) ? this.slideToward(goal) : goal;
    const [toX, toY] = [Math.round(end.x), Math.round(end.y)];
    if (toX === enemy.x && toY === enemy.y) return;
    enemy.lastSegment = enemy.segment;
    enemy.segment = { x: enemy.x, y: enemy.y, toX, toY, startTick: tick, endTick: tick + Math.max(1, ticks) };
  }

  /** Its radius against cover: whole px, as the ends of its legs are. */
  protected get halfWidth(): number {
    return Math.ceil(this.run.rules.enemies[this.enemy.kind].radius);
  }

  /** As far as it gets along one axis. A leg is straight, so one that turned a corner would cut through it. */
  private slideToward(goal: Point): Point {
    const { x, y } = this.enemy;
    const across = { x, y };
    const along = { x, y };
    moveBody(across, goal.x - x, 0, this.halfWidth, this.ground);
    moveBody(along, 0, goal.y - y, this.halfWidth, this.ground);
    return distanceBetween(across, goal) <= distanceBetween(along, goal) ? across : along;
  }

  /** Moves the end of a leg off the places that others have chosen on this beat. */
  private giveWay(end: Mutable<Point>): void {
    const { enemy } = this;
    const { crowd, rules, world } = this.run;
    const others = crowd.at(end.x, end.y, world.tick);
    const girth = 2 * rules.enemies[enemy.kind].radius + extraRadius(enemy, rules);
    for (let index = Math.max(0, others.length - NEIGHBOURS); index < others.length; index++) {
      const other = others[index];
      if (!other?.segment || other === enemy) continue;
      const [dx, dy] = [end.x - other.segment.toX, end.y - other.segment.toY];
      const distance = lengthOf(dx, dy);
      const overlap = girth + extraRadius(other, rules) - distance;
      if (overlap <= 0) continue;
      end.x += (isDirection(distance) ? dx / distance : -enemy.faceY) * overlap;
      end.y += (isDirection(distance) ? dy / distance : enemy.faceX) * overlap;
    }
  }
}
