import type { Point } from "../../../shared/protocol/space.ts";
import { headingAt } from "../../../shared/space/angles.ts";
import type { Destination } from "../predicted-path.ts";

/** The eight ways that keys can steer, and standing still. */
export const HEADINGS: readonly Point[] = [
  ...Array.from({ length: 8 }, (_, index) => headingAt(index / 8)),
  { x: 0, y: 0 },
];
export const STAND = HEADINGS.length - 1;

/** A heading is given to the scheduler as a destination this far along it, in px. */
const FAR_AWAY = 100_000;

export function destinationAlong(headingIndex: number, from: Point): Destination | undefined {
  const { x, y } = HEADINGS[headingIndex] ?? from;
  return headingIndex === STAND ? undefined : { x: from.x + x * FAR_AWAY, y: from.y + y * FAR_AWAY, near: 0, far: 0 };
}
