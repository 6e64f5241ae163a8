import { TICKS_PER_SECOND } from "../time/ticks.ts";
import type { Point, SeekerView, Terrain } from "../protocol/view.ts";
import type { Rules } from "../rules/rules.ts";
import { headingAt } from "./angles.ts";
import { distanceBetween, lengthOf, type Mutable } from "./geometry.ts";
import { clearanceAt } from "./terrain.ts";

export type SeekerFlight = Mutable<Pick<SeekerView, "x" | "y" | "dirX" | "dirY">>;

/** Turns toward its target as far as it can in `ticks`, and flies on. The server steps it one tick at a time. */
export function stepSeeker(seeker: SeekerFlight, target: Point, { attacks }: Rules, ticks = 1): void {
  const { speed, turnRate } = attacks.seeker;
  const { dirX, dirY } = seeker;
  const [dx, dy] = [target.x - seeker.x, target.y - seeker.y];
  const distance = lengthOf(dx, dy);
  const { x: cos, y: sin } = headingAt((turnRate * ticks) / TICKS_PER_SECOND);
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

/** It rises with a jump, so height is no escape. */
export const seekerTouches = (seeker: Point, hero: Point, rules: Rules): boolean =>
  distanceBetween(seeker, hero) <= rules.attacks.seeker.radius + rules.hero.radius;

/** It has run out, or flown into cover. */
export const isSeekerOver = (seeker: SeekerView, tick: number, terrain: Terrain): boolean =>
  tick >= seeker.endTick || clearanceAt(seeker, terrain) <= 0;
