import type { Texture } from "pixi.js";
import { paintShape, type Shape } from "../art/shape.ts";
import { everyShape } from "../art/every-shape.ts";
import { Sheet, Shelves } from "./sheet.ts";

/** In px. At the highest density the sheet is still under 4,096 texels each way. */
const WIDTH = 1270;

interface Layout {
  readonly width: number;
  readonly height: number;
  readonly places: readonly { readonly shape: Shape; readonly x: number; readonly y: number }[];
}

/** Where each shape goes, in texels. */
export function layOut(density: number): Layout {
    const width = Math.ceil(WIDTH * density);
    const shelves = new Shelves(width);
    const places = everyShape()
      .sort((a, b) => b.bottom - b.top - (a.bottom - a.top))
      .map((shape) => {
        shelves.take(shape, density);
        return { shape, x: shelves.x, y: shelves.y };
      });
  return { width, height: shelves.bottom, places };
}

/** Every shape, painted once. */
export class Atlas {
  readonly sheet: Sheet;
  readonly textures = new Map<Shape, Texture>();

  /** `density` is in texels to the px. */
  constructor(density: number) {
    const { width, height, places } = layOut(density);
    this.sheet = new Sheet(width, height, density);
    for (const { shape, x, y } of places) {
      const texture = this.sheet.add(x, y, shape, (context) => {
        paintShape(context, shape);
      });
      this.textures.set(shape, texture);
    }
  }
}
