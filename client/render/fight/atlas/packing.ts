import type { Rect } from "../../../../shared/protocol/view.ts";
import { everyShape, type Troupe } from "./contents.ts";
import type { Shape } from "../art/shape.ts";

/** Clear texels round each drawing, so that filtering never reads its neighbour. */
export const GUTTER = 2;

/** Hands out room in rows, in texels. */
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

/** In px. At the highest density the sheet is still under 4,096 texels each way. */
const WIDTH = 1270;

interface AtlasLayout {
  readonly width: number;
  readonly height: number;
  readonly places: readonly { readonly shape: Shape; readonly x: number; readonly y: number }[];
}

/** Where each shape goes, in texels. */
export function packAtlas(density: number, troupe?: Troupe): AtlasLayout {
  const width = Math.ceil(WIDTH * density);
  const shelves = new ShelfPacker(width);
  const places = everyShape(troupe)
    .sort((a, b) => b.bottom - b.top - (a.bottom - a.top))
    .map((shape) => {
      shelves.take(shape, density);
      return { shape, x: shelves.x, y: shelves.y };
    });
  return { width, height: shelves.bottom, places };
}
