import { CanvasSource, Rectangle, Texture } from "pixi.js";
import type { Rect } from "../../../../shared/protocol/view.ts";
import { blankCanvas } from "./blank-canvas.ts";

/** Clear texels round each drawing, so that filtering never reads its neighbour. */
const GUTTER = 2;

/** Hands out room in rows, in texels. */
export class Shelves {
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

const texels = (length: number, density: number): number => Math.ceil(length * density) + 2 * GUTTER;

/** One canvas of drawings, which is one texture on the GPU. */
export class Sheet {
  readonly context: CanvasRenderingContext2D;
  readonly source: CanvasSource;

  constructor(
    width: number,
    height: number,
    readonly density: number,
  ) {
    this.context = blankCanvas(width, height);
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
