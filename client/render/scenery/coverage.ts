import type { Rect } from "../../../shared/protocol/space.ts";

export type Pixels = Pick<ImageData, "data" | "width" | "height">;

/** A software renderer pays for each row of each rectangle, and would sooner fill a gap that is narrower than this. */
export const ROW_COST = 24;
/** Sides fall on multiples of this, so that more rectangles line up with the one above and become one. */
const GRAIN = 4;

/** Which columns have paint in these rows of any layer. */
function paintedColumns({ data, width, height }: Pixels, layers: number, top: number, bottom: number): Uint8Array {
  const columns = new Uint8Array(width);
  for (let start = 0; start < height; start += height / layers)
    for (let y = start + top; y < start + bottom; y++)
      for (let x = 0; x < width; x++) if (data[(y * width + x) * 4 + 3]) columns[x] = 1;
  return columns;
}

/**
 * Rectangles, in bands of height `band`, that cover every painted pixel of a sheet whose `layers`, one above the other,
 * are laid over each other. Drawing these instead of the whole sheet spares a software renderer the empty sky between
 * masts and towers. They take in one more pixel all round, because filtering reads its neighbours.
 */
export function coverPainted(pixels: Pixels, band: number, layers = 2): Rect[] {
  const height = pixels.height / layers;
  const rects: { left: number; right: number; top: number; bottom: number }[] = [];
  for (let top = 0; top < height; top += band) {
    const bottom = Math.min(height, top + band);
    const columns = paintedColumns(pixels, layers, Math.max(0, top - 1), Math.min(height, bottom + 1));
    for (let first = columns.indexOf(1); first >= 0;) {
      let [last, next] = [first, first];
      for (; next >= 0 && next - last <= ROW_COST; next = columns.indexOf(1, next + 1)) last = next;
      const left = Math.max(0, Math.floor((first - 1) / GRAIN) * GRAIN);
      const right = Math.min(pixels.width, Math.ceil((last + 2) / GRAIN) * GRAIN);
      const above = rects.findLast((rect) => rect.bottom === top && rect.left === left && rect.right === right);
      if (above) above.bottom = bottom;
      else rects.push({ left, right, top, bottom });
      first = next;
    }
  }
  return rects;
}

/** Each rectangle's four corners, as x, y, x, y and so on. */
export const cornersOf = (rects: readonly Rect[]): number[] =>
  rects.flatMap(({ left, right, top, bottom }) => [left, top, right, top, right, bottom, left, bottom]);

/** Two triangles for each of so many quads, by the numbers of those corners. */
export const trianglesOf = (quads: number): number[] =>
  Array.from({ length: quads }, (_, quad) => [0, 1, 2, 0, 2, 3].map((corner) => quad * 4 + corner)).flat();
