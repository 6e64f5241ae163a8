import type { Rect } from "../../../../shared/protocol/view.ts";
import type { Shape } from "../art/shape.ts";

/** The clear texels round each shape, so that filtering never reads its neighbour. */
export const GUTTER = 2;

/** Hands out space in rows. Positions are in texels. */
class ShelfPacker {
  x = 0;
  y = 0;
  bottom = 0;
  private nextX = 0;

  constructor(private readonly width: number) {}

  /** Moves (x, y) to a free place for these bounds at this many texels to the px. */
  take(bounds: Rect, density: number): void {
    const width = texels(bounds.right - bounds.left, density);
    if (this.nextX + width > this.width) {
      this.nextX = 0;
      this.y = this.bottom;
    }
    this.x = this.nextX;
    this.nextX += width;
    this.bottom = Math.max(this.bottom, this.y + texels(bounds.bottom - bounds.top, density));
  }
}

export const texels = (length: number, density: number): number => Math.ceil(length * density) + 2 * GUTTER;

/** The atlas's width in px, and the largest side in texels that every GPU allows. */
const WIDTH = 1270;
export const LARGEST_SIDE = 4096;

interface AtlasLayout {
  /** In texels to the px. */
  readonly density: number;
  readonly width: number;
  readonly height: number;
  readonly places: readonly { readonly shape: Shape; readonly x: number; readonly y: number }[];
}

/** Places each shape, in texels. If they do not all fit at the `wanted` density, a lower one is used. */
export function packAtlas(shapes: readonly Shape[], wanted: number): AtlasLayout {
  const width = Math.min(LARGEST_SIDE, Math.ceil(WIDTH * wanted));
  const tallestFirst = shapes.toSorted((a, b) => b.bottom - b.top - (a.bottom - a.top));
  for (let density = wanted; ; density *= 0.9) {
    const packer = new ShelfPacker(width);
    const places = tallestFirst.map((shape) => {
      packer.take(shape, density);
      return { shape, x: packer.x, y: packer.y };
    });
    if (packer.bottom <= LARGEST_SIDE) return { density, width, height: packer.bottom, places };
  }
}
