import { CanvasSource, Rectangle, Texture } from "pixi.js";
import type { Rect } from "../../../../shared/protocol/space.ts";
import { createCanvas } from "../../paths.ts";
import { GUTTER, texels } from "./packing.ts";
import { trimmedRects } from "./trim.ts";

/** The canvas of an atlas, which is one texture on the GPU. */
export class AtlasCanvas {
  readonly context: CanvasRenderingContext2D;
  readonly source: CanvasSource;

  constructor(
    width: number,
    height: number,
    readonly density: number,
  ) {
    this.context = createCanvas(width, height);
    // Nothing is read past its edges, and wrapping is cheaper than clamping in software.
    this.source = new CanvasSource({ resource: this.context.canvas, addressMode: "repeat" });
  }

  /**
   * Paints a shape at (x, y), in px about its own origin. Returns it as several textures, each anchored at that origin,
   * which leave out the clear parts of a large shape: a software renderer pays for every pixel of a sprite.
   */
  add(x: number, y: number, bounds: Rect, paint: (context: CanvasRenderingContext2D) => void): Texture[] {
    const { context, density, source } = this;
    const width = texels(bounds.right - bounds.left, density) - 2;
    const height = texels(bounds.bottom - bounds.top, density) - 2;
    const originX = GUTTER - bounds.left * density;
    const originY = GUTTER - bounds.top * density;
    context.setTransform(density, 0, 0, density, x + originX, y + originY);
    paint(context);
    return trimmedRects(context.getImageData(x + 1, y + 1, width, height)).map(({ left, right, top, bottom }) => {
      const frame = new Rectangle(x + 1 + left, y + 1 + top, right - left, bottom - top);
      const defaultAnchor = { x: (originX - 1 - left) / frame.width, y: (originY - 1 - top) / frame.height };
      return new Texture({ source, frame, defaultAnchor });
    });
  }
}
