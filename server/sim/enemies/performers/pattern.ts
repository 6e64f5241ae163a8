import { connectDelay } from "../../../../shared/time/grading.ts";
import { msToTicks } from "../../../../shared/time/ticks.ts";
import type { Flight, Point } from "../../../../shared/protocol/view.ts";
import type { Pattern } from "../../../../shared/rules/patterns.ts";
import { headingAt, turned } from "../../../../shared/space/angles.ts";
import { lengthOf } from "../../../../shared/space/geometry.ts";
import type { Enemy, Run } from "../../world.ts";

/** Shots fly at a hero's chest, and reach above the top of a jump, so that a jump answers only the Ring. In px. */
const SHOT_HEIGHT = 46;
const SHOT_HALF_HEIGHT = 200;

/** The turns from the middle of a wave to its first line, and from each line to the next. */
export function spreadOf({ count = 1, arc = 1 }: Pattern): { readonly first: number; readonly step: number } {
  return arc >= 1 || count === 1 ? { first: 0, step: 1 / count } : { first: -arc / 2, step: arc / (count - 1) };
}

/** From a point to the furthest corner of the room. */
export function spanFrom({ x, y }: Point, { world }: Run): number {
  const { left, right, top, bottom } = world.terrain;
  return Math.ceil(lengthOf(Math.max(x - left, right - x), Math.max(y - top, bottom - y)));
}

function straightFlight({ world, rules }: Run, { x, y }: Point, heading: Point, shot: Shot): Flight {
  return {
    x,
    y,
    z: SHOT_HEIGHT,
    dirX: heading.x,
    dirY: heading.y,
    climb: 0,
    speed: shot.speed,
    range: shot.range,
    lingerTicks: 0,
    radius: shot.radius,
    halfHeight: SHOT_HALF_HEIGHT,
    count: 1,
    launchTick: world.tick + connectDelay(rules),
    gapTicks: 0,
    turnCos: 1,
    turnSin: 0,
  };
}

type Shot = Pick<Flight, "speed" | "range" | "radius">;

/** `heading` is the way that the first wave was aimed. */
export function rainFlight(run: Run, enemy: Enemy, heading: Point, pattern: Pattern, wave: number): Flight {
  const { count = 1, spin = 0, gapTicks = 0 } = pattern;
  const { first, step } = spreadOf(pattern);
  const turn = headingAt(step);
  const start = turned(heading.x, heading.y, first + spin * wave);
  const flight = straightFlight(run, enemy, start, run.rules.attacks.rain);
  return { ...flight, count, gapTicks, turnCos: turn.x, turnSin: turn.y };
}

export function volleyFlight(run: Run, enemy: Enemy): Flight {
  const { volley } = run.rules.attacks;
  const flight = straightFlight(run, enemy, { x: enemy.faceX, y: enemy.faceY }, volley);
  return { ...flight, count: volley.darts, gapTicks: msToTicks(volley.gapMs) };
}

export function ringFlight(run: Run, enemy: Enemy): Flight {
  const { speed, halfWidth, height } = run.rules.attacks.ring;
  const flight = straightFlight(run, enemy, { x: 1, y: 0 }, { speed, radius: halfWidth, range: spanFrom(enemy, run) });
  return { ...flight, z: height / 2, halfHeight: height / 2 };
}
