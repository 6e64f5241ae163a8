import type { Texture } from "pixi.js";
import type { Troupe } from "../art/every-shape.ts";
import { paintShape, type Shape } from "../art/shape.ts";
import { layOut } from "./layout.ts";
import { Sheet } from "./sheet.ts";

/** Every shape of a troupe's, painted once. */
export class Atlas {
  readonly sheet: Sheet;
  readonly textures = new Map<Shape, readonly Texture[]>();

  /** `density` is in texels to the px. */
  constructor(density: number, troupe: Troupe) {
    const { width, height, places } = layOut(density, troupe);
    this.sheet = new Sheet(width, height, density);
    for (const { shape, x, y } of places) {
      const pieces = this.sheet.add(x, y, shape, (context) => {
        paintShape(context, shape);
      });
      this.textures.set(shape, pieces);
    }
  }
}
