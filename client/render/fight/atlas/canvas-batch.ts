import { cssColour } from "../../palette.ts";
import { createCanvas } from "../../paths.ts";
import { paintShape } from "../art/shape.ts";
import { NO_TINT, type SpriteBatch } from "../batch.ts";

/** Tints as the GPU does: each colour is multiplied, and opacity is kept. */
function tinted(drawing: HTMLCanvasElement, tint: number): HTMLCanvasElement {
  const context = createCanvas(drawing.width, drawing.height);
  context.fillStyle = cssColour(tint);
  context.fillRect(0, 0, drawing.width, drawing.height);
  context.globalCompositeOperation = "multiply";
  context.drawImage(drawing, 0, 0);
  context.globalCompositeOperation = "destination-in";
  context.drawImage(drawing, 0, 0);
  return context.canvas;
}

/**
 * A batch that draws straight onto a 2D canvas, in its pixels. Each shape is painted afresh, with `density` texels to
 * the px.
 */
export const canvasBatch = (target: CanvasRenderingContext2D, density: number): SpriteBatch => ({
  draw(shape, x, y, angle, scaleX, scaleY, tint, alpha) {
    const { left, top, right, bottom } = shape;
    const context = createCanvas((right - left) * density, (bottom - top) * density);
    context.setTransform(density, 0, 0, density, -left * density, -top * density);
    paintShape(context, shape);
    target.resetTransform();
    target.translate(x, y);
    target.rotate(angle);
    target.scale(scaleX / density, scaleY / density);
    target.globalAlpha = alpha;
    target.drawImage(tint === NO_TINT ? context.canvas : tinted(context.canvas, tint), left * density, top * density);
  },
});
