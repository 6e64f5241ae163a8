import type { Texture } from "pixi.js";
import { paintShape, type Shape } from "../art/shape.ts";
import { AtlasCanvas } from "./atlas-canvas.ts";
import { packAtlas } from "./packing.ts";

/** A list of shapes, each painted once into one texture. */
export class Atlas {
  readonly sheet: AtlasCanvas;
  readonly textures = new Map<Shape, readonly Texture[]>();

  /** `wantedDensity` is in texels to the px. */
  constructor(shapes: readonly Shape[], wantedDensity: number) {
    const { density, width, height, places } = packAtlas(shapes, wantedDensity);
    this.sheet = new AtlasCanvas(width, height, density);
    for (const { shape, x, y } of places) {
      const pieces = this.sheet.add(x, y, shape, (context) => {
        paintShape(context, shape);
      });
      this.textures.set(shape, pieces);
    }
  }
}
