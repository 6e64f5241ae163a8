import type { Point, Rect } from "../../../shared/protocol/space.ts";
import type { PropGroup } from "../arena/layout.ts";
import { midpoints, row, spread } from "../arena/tiling.ts";
import type { SceneryArt } from "../scenery/painter.ts";

/**
 * These give places along one side. Each takes the line along the middle of the kerb. Only low props stand on the near
 * side, where others would hide the floor.
 */

export const far = ({ left, right, top }: Rect, gap: number): Point[] =>
  row(midpoints(spread(left, right, gap)), top + 10);
export const near = ({ left, right, bottom }: Rect, gap: number, out = 14): Point[] =>
  row(midpoints(spread(left, right, gap)), bottom + out);
export const sides = ({ left, right, top, bottom }: Rect, gap: number, out = 0): Point[] =>
  spread(top + 12, bottom + 12, gap).flatMap((y) => row([left - out, right + out], y));
/** Places in the water on each side. */
export const offshore = (kerb: Rect, gap: number, out: number): Point[] =>
  sides({ ...kerb, top: kerb.top + 250 }, gap, out);

export const standing = (piece: SceneryArt, places: readonly Point[]): PropGroup => ({
  piece,
  places,
  look: "standing",
});
