import type { Rect } from "../../../shared/protocol/view.ts";

type Pixels = Pick<ImageData, "data" | "width" | "height">;

/**
 * Rectangles that cover every painted pixel of a sheet whose two halves, one above the other, are laid over each other.
 * Drawing these instead of the whole sheet spares a software renderer the empty sky between masts and towers.
 */
export function coverPainted({ data, width, height }: Pixels, cell: number): Rect[] {
  const half = height / 2;
  const isPainted = (left: number, top: number): boolean => {
    // One more pixel all round, because filtering reads its neighbours.
    const right = Math.min(width, left + cell + 1);
    for (let y = Math.max(0, top - 1); y < Math.min(half, top + cell + 1); y++)
      for (let x = Math.max(0, left - 1); x < right; x++)
        if (data[(y * width + x) * 4 + 3] || data[((y + half) * width + x) * 4 + 3]) return true;
    return false;
  };
  const rects: { left: number; right: number; top: number; bottom: number }[] = [];
  for (let top = 0; top < half; top += cell) {
    const bottom = Math.min(half, top + cell);
    for (let x = 0; x < width; x += cell) {
      if (!isPainted(x, top)) continue;
      const left = x;
      while (x < width && isPainted(x, top)) x += cell;
      const right = Math.min(width, x);
      const above = rects.findLast((rect) => rect.bottom === top && rect.left === left && rect.right === right);
      if (above) above.bottom = bottom;
      else rects.push({ left, right, top, bottom });
    }
  }
  return rects;
}
