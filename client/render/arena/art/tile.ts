import type { Rect } from "../../../../shared/protocol/space.ts";
import type { Painter, SceneryArt } from "../../scenery/painter.ts";

/** A tile is painted this far past its edges, in px, since filtering and ripples read there. */
const BLEED = 12;

/** A piece that is laid edge to edge, around its origin. */
export interface Tile extends SceneryArt {
  readonly face: Rect;
}

/** `paint` covers the face and its bleed. */
export const tile = (width: number, height: number, paint: (painter: Painter) => void): Tile => ({
  width: width + BLEED * 2,
  height: height / 2 + BLEED,
  below: height / 2 + BLEED,
  face: { left: -width / 2, right: width / 2, top: -height / 2, bottom: height / 2 },
  paint,
});

export const flood = (painter: Painter, paint: number | CanvasGradient, alpha = 1): void =>
  painter.rect(-2000, -2000, 4000, 4000, paint, alpha);

/** Paints something at (x, y) on a square tile, and again wherever it would come back in at the opposite edge. */
export function wrapped(painter: Painter, size: number, x: number, y: number, reach: number, paint: () => void): void {
  const copies = (value: number): number[] =>
    [value - size, value, value + size].filter((each) => Math.abs(each) < size / 2 + BLEED + reach);
  for (const copyX of copies(x)) for (const copyY of copies(y)) painter.at(copyX, copyY, paint);
}
