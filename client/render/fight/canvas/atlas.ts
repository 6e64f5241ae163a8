import type { Texture } from "pixi.js";
import { paintShape, type Shape } from "../art/shape.ts";
import { layOut } from "./layout.ts";
import { Sheet } from "./sheet.ts";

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
