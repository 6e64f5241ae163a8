import type { Leg, Point } from "../protocol/view.ts";
import { clamp, type Mutable } from "./geometry.ts";

/** Writes into `place` where the walker is at `tick`, which may be fractional. */
export function placeOnLeg(leg: Leg, tick: number, place: Mutable<Point>): void {
  const share = clamp((tick - leg.startTick) / (leg.endTick - leg.startTick), 0, 1);
  place.x = leg.x + (leg.toX - leg.x) * share;
  place.y = leg.y + (leg.toY - leg.y) * share;
}
