import { msToTicks, TICKS_PER_SECOND } from "../../shared/beat/time.ts";
import { isRooted } from "../../shared/hero/status.ts";
import type { Point, Position } from "../../shared/protocol/view.ts";
import { clamp, distanceBetween, isHeading } from "../../shared/space/geometry.ts";
import type { Outlook } from "./outlook.ts";

/** Where a bot wants to stand: between `near` and `far` of a point. */
export interface Stance extends Point {
  readonly near: number;
  readonly far: number;
}

/** A dash that has been decided on, along a unit vector. */
export interface DashPlan extends Point {
  readonly tick: number;
}

/** How far to walk toward the stance's point. Negative is away from it. */
export function gapToStance(distance: number, { near, far }: Stance): number {
  return distance - clamp(distance, near, far);
}

/** Where a bot expects its own hero to be: at the end of any dash, and then walking to its stance. */
export class Course {
  readonly x: number;
  readonly y: number;
  /** px per tick, from `startTick` to `endTick`. */
  readonly stepX: number = 0;
  readonly stepY: number = 0;
  readonly startTick: number;
  readonly endTick: number;
  /** It cannot be hit from `dashTick` until `startTick`, if that is when the dash ends. */
  readonly dashTick: number;
  readonly dashEndTick: number;

  constructor({ hero, tick, rules, view }: Outlook, stance: Stance | undefined, dash: DashPlan | undefined) {
    const { distance, ms } = rules.hero.dash;
    this.dashTick = dash?.tick ?? hero.dashTick;
    this.dashEndTick = this.dashTick + msToTicks(ms);
    const sliding = Math.max(0, this.dashEndTick - tick);
    const { left, right, top, bottom } = view.terrain;
    this.x = clamp(hero.x + (dash ? dash.x * distance : hero.slideX * sliding), left, right);
    this.y = clamp(hero.y + (dash ? dash.y * distance : hero.slideY * sliding), top, bottom);
    const freeTick = isRooted(hero, rules) ? hero.attackTick + msToTicks(rules.hero.strike.rootMs) : tick;
    this.startTick = this.endTick = Math.max(freeTick, this.dashEndTick);
    if (!stance) return;
    const away = distanceBetween(this, stance);
    if (!isHeading(away)) return;
    const gap = gapToStance(away, stance);
    const stride = (Math.sign(gap) * rules.hero.speed) / TICKS_PER_SECOND;
    if (stride === 0) return;
    this.stepX = ((stance.x - this.x) / away) * stride;
    this.stepY = ((stance.y - this.y) / away) * stride;
    this.endTick += gap / stride;
  }

  placeAt(tick: number): Position {
    const steps = clamp(tick, this.startTick, this.endTick) - this.startTick;
    return { x: this.x + this.stepX * steps, y: this.y + this.stepY * steps, z: 0 };
  }

  isDashingAt(tick: number): boolean {
    return tick >= this.dashTick && tick < this.dashEndTick;
  }
}
