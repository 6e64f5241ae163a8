import { msToTicks, TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { isRooted } from "../../shared/hero/status.ts";
import type { Point, Position } from "../../shared/protocol/space.ts";
import { driftOf } from "../../shared/space/currents.ts";
import { clamp, isDirection, lengthOf } from "../../shared/space/geometry.ts";
import { Paths } from "../../shared/space/paths.ts";
import { blockedBy } from "../../shared/space/relief.ts";
import { moveBody } from "../../shared/space/terrain.ts";
import type { BotPerception } from "./perception.ts";

/** Where a bot wants to stand: between `near` and `far` of a point. */
export interface Destination extends Point {
  readonly near: number;
  readonly far: number;
  /** With the height of its floor, a bot in a side view jumps, climbs and rides to it. Without, it only walks. */
  readonly floorZ?: number | undefined;
  /** The bot walks there even if that takes it off its floor. */
  readonly ignoresEdges?: boolean;
}

/** A dash that is scheduled for `tick`, along a unit vector. */
export interface DashPlan extends Point {
  readonly tick: number;
}

/** How far to walk toward the destination's point. A negative distance is away from it. */
export function gapToDestination(distance: number, { near, far }: Destination): number {
  return distance - clamp(distance, near, far);
}

/** The next leg of a walk round cover and pits, which stops `within` so many px of the point. */
export function walkTo(
  { view, hero }: BotPerception,
  from: Point,
  point: Point | undefined,
  within = 0,
): Destination | undefined {
  const next = point && Paths.over(blockedBy(view.terrain, "pits"), hero.stats.radius).way(from, point);
  const isLastLeg = next?.x === point?.x && next?.y === point?.y;
  return next && { x: next.x, y: next.y, near: 0, far: isLastLeg ? within : 0 };
}

/** Where a bot expects its own hero to be: at the end of any dash, and then walking to its destination. */
export class PredictedPath {
  readonly x: number = 0;
  readonly y: number = 0;
  readonly z: number;
  /** The walking velocity in px per tick, from `startTick` to `endTick`. */
  readonly stepX: number = 0;
  readonly stepY: number = 0;
  readonly startTick: number = 0;
  readonly endTick: number = 0;
  /** The start of the scheduled dash, or else of the latest one. */
  readonly dashTick: number;
  readonly dashEndTick: number;
  /** What the tide adds on each tick after `nowTick`. Outside a round a bot steers against currents instead. */
  private readonly drift: Point | undefined;
  private readonly nowTick: number;

  constructor(
    { hero, tick, view, tempo }: BotPerception,
    destination: Destination | undefined,
    dash: DashPlan | undefined,
  ) {
    const { radius } = hero.stats;
    const { distance, ms } = hero.stats.dash;
    const { features } = view.terrain;
    this.drift = features && view.round && driftOf(hero, features, tempo, tick);
    this.nowTick = tick;
    this.z = hero.floorZ;
    this.dashTick = dash?.tick ?? hero.dashTick;
    this.dashEndTick = this.dashTick + msToTicks(ms);
    const sliding = Math.max(0, this.dashEndTick - tick);
    const place = { x: hero.x, y: hero.y };
    if (dash) moveBody(place, dash.x * distance, dash.y * distance, radius, view.terrain);
    else if (sliding > 0) moveBody(place, hero.slideX * sliding, hero.slideY * sliding, radius, view.terrain);
    this.x = place.x;
    this.y = place.y;
    const freeTick = isRooted(hero) ? hero.attackTick + msToTicks(hero.stats.strike.rootMs) : tick;
    this.startTick = this.endTick = Math.max(freeTick, this.dashEndTick);
    if (!destination) return;
    const away = lengthOf(this.x - destination.x, this.y - destination.y);
    if (!isDirection(away)) return;
    const share = gapToDestination(away, destination) / away;
    moveBody(place, (destination.x - this.x) * share, (destination.y - this.y) * share, radius, view.terrain);
    const ticks = (lengthOf(this.x - place.x, this.y - place.y) * TICKS_PER_SECOND) / hero.speed;
    if (ticks === 0) return;
    this.stepX = (place.x - this.x) / ticks;
    this.stepY = (place.y - this.y) / ticks;
    this.endTick += ticks;
  }

  placeAt(tick: number): Position {
    const steps = clamp(tick, this.startTick, this.endTick) - this.startTick;
    const place = { x: this.x + this.stepX * steps, y: this.y + this.stepY * steps, z: this.z };
    if (!this.drift) return place;
    place.x += this.drift.x * (tick - this.nowTick);
    place.y += this.drift.y * (tick - this.nowTick);
    return place;
  }

  isDashingAt(tick: number): boolean {
    return tick >= this.dashTick && tick < this.dashEndTick;
  }
}
