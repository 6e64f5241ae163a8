import { CanvasSource, Rectangle, Texture } from "pixi.js";
import type { Rect } from "../../../../shared/protocol/view.ts";
import { createSheet } from "../../paths.ts";
import { GUTTER, texels } from "./layout.ts";

/** One canvas of drawings, which is one texture on the GPU. */
export class Sheet {
  readonly context: CanvasRenderingContext2D;
  readonly source: CanvasSource;

  constructor(
    width: number,
    height: number,
    readonly density: number,
  ) {
    this.context = createSheet(width, height);
    this.source = new CanvasSource({ resource: this.context.canvas });
  }

  /** Paints in px about the drawing's own origin, which becomes the texture's anchor. */
  add(x: number, y: number, bounds: Rect, paint: (context: CanvasRenderingContext2D) => void): Texture {
    const { context, density } = this;
    const width = texels(bounds.right - bounds.left, density);
    const height = texels(bounds.bottom - bounds.top, density);
    const originX = GUTTER - bounds.left * density;
    const originY = GUTTER - bounds.top * density;
    context.setTransform(density, 0, 0, density, x + originX, y + originY);
    paint(context);
    return new Texture({
      source: this.source,
      frame: new Rectangle(x + 1, y + 1, width - 2, height - 2),
      defaultAnchor: { x: (originX - 1) / (width - 2), y: (originY - 1) / (height - 2) },
    });
  }
}
