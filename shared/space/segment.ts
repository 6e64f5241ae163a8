import type { MoveSegment, Point } from "../protocol/view.ts";
import { clamp, type Mutable } from "./geometry.ts";

/** Writes into `place` where the walker is at `tick`, which may be fractional. */
export function positionOnSegment(segment: MoveSegment, tick: number, place: Mutable<Point>): void {
  const share = clamp((tick - segment.startTick) / (segment.endTick - segment.startTick), 0, 1);
  place.x = segment.x + (segment.toX - segment.x) * share;
  place.y = segment.y + (segment.toY - segment.y) * share;
}
