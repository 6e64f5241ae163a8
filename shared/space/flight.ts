import { settleFields } from "../settle-fields.ts";
import { TICKS_PER_SECOND } from "../time/ticks.ts";
import type { Flight } from "../protocol/attacks.ts";
import type { Point, Position, Terrain } from "../protocol/space.ts";
import { distanceBetween, isDirection, lengthOf, type Mutable } from "./geometry.ts";
import { isCoverBetween } from "./terrain.ts";

export interface Shot extends Mutable<Position> {
  dirX: number;
  dirY: number;
}

export interface Body {
  readonly radius: number;
  readonly height: number;
}

export const blankShot = (): Shot => settleFields("shot", { x: 0, y: 0, z: 0, dirX: 1, dirY: 0 });

/**
 * Writes into `shot` where shot `index` is at `tick`, which may be fractional. Returns false, writing nothing, before it
 * leaves and after its range. Cover is the caller's question: `isCoverBetween(flight, shot, terrain)`.
 */
export function placeShot(flight: Flight, index: number, tick: number, shot: Shot): boolean {
  const stride = flight.speed / TICKS_PER_SECOND;
  const unchecked = (tick - flight.launchTick - index * flight.gapTicks) * stride;
  if (unchecked < 0 || unchecked > flight.range + flight.lingerTicks * stride) return false;
  const flown = unchecked < flight.range ? unchecked : flight.range;
  let { dirX, dirY } = flight;
  for (let turn = 0; turn < index; turn++) {
    const turnedX = dirX * flight.turnCos - dirY * flight.turnSin;
    dirY = dirX * flight.turnSin + dirY * flight.turnCos;
    dirX = turnedX;
  }
  shot.x = flight.x + dirX * flown;
  shot.y = flight.y + dirY * flown;
  shot.z = flight.z + flight.climb * flown;
  shot.dirX = dirX;
  shot.dirY = dirY;
  return true;
}

/** Where and when a flight starts, and which way it goes. */
type Launch = Pick<Flight, "x" | "y" | "dirX" | "dirY" | "launchTick">;

/** The rest of a flight. It is one level shot, unless it says otherwise. */
export type Shots = Partial<Omit<Flight, keyof Launch>> & Pick<Flight, "z" | "speed" | "range" | "radius">;

export const flightOf = (given: Launch & Shots): Flight => flightFrom(given, given);

export function flightFrom({ x, y, dirX, dirY, launchTick }: Launch, given: Shots): Flight {
  const { z, speed, range, radius, shape = "shots", halfHeight = radius } = given;
  const { climb = 0, lingerTicks = 0, count = 1, gapTicks = 0, turnCos = 1, turnSin = 0 } = given;
  // Fields are written out, not spread, because bots call this several times a beat.
  return settleFields("flight", {
    shape,
    x,
    y,
    z,
    dirX,
    dirY,
    climb,
    speed,
    range,
    lingerTicks,
    radius,
    halfHeight,
    count,
    launchTick,
    gapTicks,
    turnCos,
    turnSin,
  });
}

/** The tick after which none of its shots is in the air. */
export const flightEndTick = (flight: Flight): number =>
  flight.launchTick +
  flight.lingerTicks +
  (flight.count - 1) * flight.gapTicks +
  (flight.range * TICKS_PER_SECOND) / flight.speed;

export const isSpent = (spent: number, index: number): boolean => (spent & (1 << index)) !== 0;

/** Whether a shot touches an upright body whose feet are `at`, enlarged all round by `margin`. */
export function shotTouches(flight: Flight, shot: Position, at: Position, body: Body, margin: number): boolean {
  return (
    lengthOf(shot.x - at.x, shot.y - at.y) <= flight.radius + body.radius + margin &&
    shot.z + flight.halfHeight >= at.z - margin &&
    shot.z - flight.halfHeight <= at.z + body.height + margin
  );
}

/** The start and heading of a flight from one point toward another, unless they are the same point. */
export function directionBetween(from: Point, to: Point): Pick<Flight, "x" | "y" | "dirX" | "dirY"> | undefined {
  const distance = distanceBetween(from, to);
  if (!isDirection(distance)) return undefined;
  return { x: from.x, y: from.y, dirX: (to.x - from.x) / distance, dirY: (to.y - from.y) / distance };
}

/** A hero's ray or blast hits at once, and stays in the view so many ticks for its picture. */
export const AREA_TICKS = 24;

export const areaFrom = (
  launch: Launch & Pick<Flight, "z" | "climb">,
  area: Pick<Flight, "range" | "radius" | "halfHeight"> & { readonly shape: "ray" | "blast" },
): Flight =>
  flightFrom(launch, {
    ...area,
    z: launch.z,
    climb: launch.climb,
    speed: Math.max(1, area.range) * TICKS_PER_SECOND,
    lingerTicks: AREA_TICKS,
  });

/** How far along its heading a flight can go, up to `range`, before it meets cover. It is right to within 1%. */
export function clearRange(flight: Flight, range: number, terrain: Terrain): number {
  const isClear = (flown: number): boolean =>
    !isCoverBetween(flight, { x: flight.x + flight.dirX * flown, y: flight.y + flight.dirY * flown }, terrain);
  if (isClear(range)) return range;
  let clear = 0;
  for (let step = range / 2; step > range / 200; step /= 2) if (isClear(clear + step)) clear += step;
  return clear;
}
