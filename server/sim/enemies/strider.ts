import { TICKS_PER_BEAT, TICKS_PER_SECOND } from "../../../shared/beat/time.ts";
import { extraGirth } from "../../../shared/hero/melee.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import { distanceBetween, isHeading, lengthOf, type Mutable } from "../../../shared/space/geometry.ts";
import { placeOnLeg } from "../../../shared/space/leg.ts";
import { moveBody } from "../../../shared/space/terrain.ts";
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
    if (enemy.leg && tick <= enemy.leg.endTick) placeOnLeg(enemy.leg, tick, enemy);
  }

  /** One beat's walk toward a point, facing it, and stopping `shortBy` from it. It keeps out of others' way. */
  protected strideToward(point: Point, speed: number, shortBy: number): void {
    const { enemy } = this;
    const { world, rules } = this.run;
    const pace = world.tick < enemy.chillTick ? speed * (1 - rules.abilities.frostWake.slow) : speed;
    const reach = (pace * TICKS_PER_BEAT) / TICKS_PER_SECOND;
    const stride = Math.max(0, Math.min(reach, distanceBetween(enemy, point) - shortBy));
    this.face(point);
    const end = { x: enemy.x + enemy.faceX * stride, y: enemy.y + enemy.faceY * stride };
    this.giveWay(end);
    this.setLeg(end, TICKS_PER_BEAT);
  }

  /** From now, and over by the next beat. Its ends are whole px, which are cheap to send. */
  protected setLeg(to: Point, ticks: number): void {
    const { enemy } = this;
    const { tick } = this.run.world;
    const end = { x: enemy.x, y: enemy.y };
    moveBody(end, to.x - enemy.x, to.y - enemy.y, this.run.rules.enemies[enemy.kind].radius, this.ground);
    const [toX, toY] = [Math.round(end.x), Math.round(end.y)];
    if (toX === enemy.x && toY === enemy.y) return;
    enemy.lastLeg = enemy.leg;
    enemy.leg = { x: enemy.x, y: enemy.y, toX, toY, startTick: tick, endTick: tick + Math.max(1, ticks) };
  }

  /** Moves the end of a leg off the places that others have chosen on this beat. */
  private giveWay(end: Mutable<Point>): void {
    const { enemy } = this;
    const { crowd, rules, world } = this.run;
    const others = crowd.at(end.x, end.y, world.tick);
    const girth = 2 * rules.enemies[enemy.kind].radius + extraGirth(enemy, rules);
    for (let index = Math.max(0, others.length - NEIGHBOURS); index < others.length; index++) {
      const other = others[index];
      if (!other?.leg || other === enemy) continue;
      const [dx, dy] = [end.x - other.leg.toX, end.y - other.leg.toY];
      const distance = lengthOf(dx, dy);
      const overlap = girth + extraGirth(other, rules) - distance;
      if (overlap <= 0) continue;
      end.x += (isHeading(distance) ? dx / distance : -enemy.faceY) * overlap;
      end.y += (isHeading(distance) ? dy / distance : enemy.faceX) * overlap;
    }
  }
}
