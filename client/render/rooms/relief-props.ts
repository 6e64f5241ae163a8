import type { Point, Rect } from "../../../shared/protocol/space.ts";
import { isInside } from "../../../shared/space/terrain.ts";
import type { PropGroup } from "../arena/layout.ts";
import { cellsIn } from "../arena/tiling.ts";
import type { Painter, SceneryArt } from "../scenery/painter.ts";
import { standing } from "./prop-places.ts";

/** The side of a square of a room's map, in px. */
export const RELIEF_CELL = 80;

/** On which of a cell's sides its ledge or its pit ends. */
export type CellEdges = Readonly<Record<keyof Rect, boolean>>;

/** Gives the piece for a cell with these edges. It gives the same piece each time, so each is baked once. */
export type ReliefArt = (edges: CellEdges) => SceneryArt;

/** `paint` works round the cell's middle. It may reach `margin` px past the cell, and `below` px under it. */
export function reliefArt(
  margin: number,
  below: number,
  paint: (painter: Painter, edges: CellEdges) => void,
): ReliefArt {
  const pieces = new Map<string, SceneryArt>();
  const half = RELIEF_CELL / 2;
  return (edges) => {
    const key = JSON.stringify(edges);
    const piece = pieces.get(key) ?? {
      width: RELIEF_CELL + 2 * margin,
      height: half + margin,
      below: half + below,
      paint: (painter) => paint(painter, edges),
    };
    pieces.set(key, piece);
    return piece;
  };
}

/** Covers some ledges or pits with cells. Rectangles that touch are drawn as one shape. */
export function reliefProps(areas: readonly Rect[], art: ReliefArt): PropGroup[] {
  const places = new Map<SceneryArt, Point[]>();
  for (const { x, y } of areas.flatMap((area) => cellsIn(area, RELIEF_CELL))) {
    const endsAt = (right: number, down: number): boolean =>
      !areas.some((area) => isInside({ x: x + right * RELIEF_CELL, y: y + down * RELIEF_CELL }, area));
    const piece = art({ left: endsAt(-1, 0), right: endsAt(1, 0), top: endsAt(0, -1), bottom: endsAt(0, 1) });
    places.set(piece, [...(places.get(piece) ?? []), { x, y }]);
  }
  return [...places].map(([piece, cells]) => standing(piece, cells));
}
