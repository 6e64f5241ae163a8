import type { Texture } from "pixi.js";
import { paintShape, type Shape } from "../art/shape.ts";
import { everyShape } from "../art/every-shape.ts";
import { Sheet, Shelves } from "./sheet.ts";

/** In px. At the highest density the sheet is still under 4,096 texels each way. */
const WIDTH = 1270;

/** Every shape, painted once. */
export class Atlas {
  readonly sheet: Sheet;
  readonly textures = new Map<Shape, Texture>();

  /** `density` is in texels to the px. */
  constructor(density: number) {
    const width = Math.ceil(WIDTH * density);
    const shelves = new Shelves(width);
    const places = everyShape()
      .sort((a, b) => b.bottom - b.top - (a.bottom - a.top))
      .map((shape) => {
        shelves.take(shape, density);
        return { shape, x: shelves.x, y: shelves.y };
      });
    this.sheet = new Sheet(width, shelves.bottom, density);
    for (const { shape, x, y } of places) {
      const texture = this.sheet.add(x, y, shape, (context) => {
        paintShape(context, shape);
      });
      this.textures.set(shape, texture);
    }
  }
}
