import type { HeroView } from "../protocol/actors.ts";
import type { SeekerView } from "../protocol/attacks.ts";
import type { Point, Terrain } from "../protocol/space.ts";
import { TICKS_PER_SECOND } from "../time/ticks.ts";
import { headingAt } from "./angles.ts";
import { lengthOf, type Mutable } from "./geometry.ts";
import { clearanceAt } from "./terrain.ts";

export type SeekerFlight = Mutable<Pick<SeekerView, "x" | "y" | "dirX" | "dirY" | "speed" | "turnRate">>;

let lastTurn = { turns: 0, heading: headingAt(0) };

/** Bots fly many seekers ahead by the same step, so the last angle's cosine and sine are kept. */
function turnOf(turns: number): Point {
  if (turns !== lastTurn.turns) lastTurn = { turns, heading: headingAt(turns) };
  return lastTurn.heading;
}

/** Turns a seeker toward its target as far as it can in `ticks`, and moves it on. The server steps one tick at a time. */
export function stepSeeker(seeker: SeekerFlight, target: Point, ticks = 1): void {
  const { dirX, dirY, speed, turnRate } = seeker;
  const dx = target.x - seeker.x;
  const dy = target.y - seeker.y;
  const distance = lengthOf(dx, dy);
  const { x: cos, y: sin } = turnOf((turnRate * ticks) / TICKS_PER_SECOND);
  if (dx * dirX + dy * dirY > cos * distance) {
    seeker.dirX = dx / distance;
    seeker.dirY = dy / distance;
  } else {
    const side = dirX * dy - dirY * dx < 0 ? -sin : sin;
    seeker.dirX = dirX * cos - dirY * side;
    seeker.dirY = dirX * side + dirY * cos;
  }
  seeker.x += (seeker.dirX * speed * ticks) / TICKS_PER_SECOND;
  seeker.y += (seeker.dirY * speed * ticks) / TICKS_PER_SECOND;
}

/** A seeker rises with a jump, so height is no escape. */
export const seekerTouches = (seeker: Point & Pick<SeekerView, "radius">, hero: HeroView): boolean =>
  lengthOf(seeker.x - hero.x, seeker.y - hero.y) <= seeker.radius + hero.stats.radius;

/** Whether a seeker has run out of time, or flown into cover. */
export const isSeekerOver = (seeker: SeekerView, tick: number, terrain: Terrain): boolean =>
  tick >= seeker.endTick || clearanceAt(seeker, terrain) <= 0;
