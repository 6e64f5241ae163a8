import type { Texture } from "pixi.js";
import type { Troupe } from "./contents.ts";
import { paintShape, type Shape } from "../art/shape.ts";
import { packAtlas } from "./packing.ts";
import { AtlasCanvas } from "./atlas-canvas.ts";

/** Every shape of a troupe's, painted once. */
export class Atlas {
  readonly sheet: AtlasCanvas;
  readonly textures = new Map<Shape, readonly Texture[]>();

  /** `density` is in texels to the px. */
  constructor(density: number, troupe: Troupe) {
    const { width, height, places } = packAtlas(density, troupe);
    this.sheet = new AtlasCanvas(width, height, density);
    for (const { shape, x, y } of places) {
      const pieces = this.sheet.add(x, y, shape, (context) => {
        paintShape(context, shape);
      });
      this.textures.set(shape, pieces);
    }
  }
}
