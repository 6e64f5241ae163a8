import type { MoveSegment } from "../protocol/actors.ts";
import type { Point } from "../protocol/space.ts";
import { clamp, type Mutable } from "./geometry.ts";

/** How much of its way the walker has gone at `tick`, which may be fractional. */
export const shareWalked = ({ startTick, endTick }: MoveSegment, tick: number): number =>
  clamp((tick - startTick) / (endTick - startTick), 0, 1);

export function placeOnSegment(segment: MoveSegment, share: number, place: Mutable<Point>): void {
  place.x = segment.x + (segment.toX - segment.x) * share;
  place.y = segment.y + (segment.toY - segment.y) * share;
}

/** Writes into `place` where the walker is at `tick`. */
export function positionOnSegment(segment: MoveSegment, tick: number, place: Mutable<Point>): void {
  placeOnSegment(segment, shareWalked(segment, tick), place);
}
