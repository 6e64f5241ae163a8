import type { Rect } from "../../../../shared/protocol/space.ts";
import type { Path } from "./paths.ts";

export const INK = "#120c1c";
export const WHITE = "#fff";
/** In px. */
const OUTLINE = 1.5;

/** One fill or stroke of a shape. A path inside another makes a hole. */
export interface DrawStep {
  readonly path: Path;
  /** How far the paint spreads past the path, in px. */
  readonly spread: number;
  paint(context: CanvasRenderingContext2D, path: Path2D): void;
}

/** A drawing about its own origin, facing right. White paint takes the tint that it is drawn with. */
export interface Shape extends Rect {
  readonly steps: readonly DrawStep[];
}

/** A shape that is part of a figure. Its silhouette serves for the rim light, the hit flash and after-images. */
export interface Part extends Shape {
  readonly silhouette: Shape;
}

export const flat = (path: Path, colour = WHITE): DrawStep => ({
  path,
  spread: 0,
  paint(context, outline) {
    context.fillStyle = colour;
    context.fill(outline, "evenodd");
  },
});

export const line = (path: Path, width: number, colour = WHITE): DrawStep => ({
  path,
  spread: width / 2,
  paint(context, outline) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke(outline);
  },
});

/** Fills whatever the path no longer covers once it is shifted: a crescent along one side. */
function fillEdge(context: CanvasRenderingContext2D, path: Path2D, dx: number, dy: number, colour: string): void {
  const outside = new Path2D("M-999 -999H999V999H-999Z");
  outside.addPath(path, { e: dx, f: dy });
  context.fillStyle = colour;
  context.fill(outside, "evenodd");
}

/** An outlined, cel-shaded fill, lit from the front and above. `depth` is the width of its shadow, in px. */
export const solid = (path: Path, colour: string, depth = 2.5): DrawStep => ({
  path,
  spread: OUTLINE,
  paint(context, outline) {
    line(path, OUTLINE * 2, INK).paint(context, outline);
    flat(path, colour).paint(context, outline);
    context.save();
    context.clip(outline, "evenodd");
    fillEdge(context, outline, depth, -depth * 0.7, "#1a0f3a55");
    fillEdge(context, outline, -depth * 0.25, depth * 0.45, "#ffffff50");
    context.restore();
  },
});

type Gradient = (context: CanvasRenderingContext2D) => CanvasGradient;

/** A white fill, with these opacities spaced evenly along the gradient. */
const faded = (path: Path, gradient: Gradient, opacities: readonly number[]): DrawStep => ({
  path,
  spread: 0,
  paint(context, outline) {
    const fill = gradient(context);
    opacities.forEach((opacity, index) => {
      fill.addColorStop(index / (opacities.length - 1), `rgb(255 255 255 / ${String(opacity)})`);
    });
    context.fillStyle = fill;
    context.fill(outline, "evenodd");
  },
});

export const fadeAlong = (
  path: Path,
  axis: readonly [number, number, number, number],
  ...opacities: number[]
): DrawStep => faded(path, (context) => context.createLinearGradient(...axis), opacities);

export const fadeOutward = (path: Path, radius: number, ...opacities: number[]): DrawStep =>
  faded(path, (context) => context.createRadialGradient(0, 0, 0, 0, 0, radius), opacities);

export function shape(...steps: readonly DrawStep[]): Shape {
  const bounds = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const { path, spread } of steps) {
    (path.match(/-?[\d.]+/g) ?? []).map(Number).forEach((value, index) => {
      const [low, high] = index % 2 === 0 ? (["left", "right"] as const) : (["top", "bottom"] as const);
      bounds[low] = Math.min(bounds[low], value - spread);
      bounds[high] = Math.max(bounds[high], value + spread);
    });
  }
  return { ...bounds, steps };
}

/** By their paths. Parts that differ only in colour share a silhouette, which saves room in the atlas. */
const silhouettes = new Map<string, Shape>();

export function part(...steps: readonly DrawStep[]): Part {
  const drawing = shape(...steps);
  const whiten: DrawStep = {
    path: "",
    spread: 0,
    paint(context) {
      context.globalCompositeOperation = "source-atop";
      context.fillStyle = WHITE;
      context.fillRect(drawing.left, drawing.top, drawing.right - drawing.left, drawing.bottom - drawing.top);
    },
  };
  const key = steps.map(({ path, spread }) => `${path}/${String(spread)}`).join();
  const silhouette = silhouettes.get(key) ?? { ...drawing, steps: [...steps, whiten] };
  silhouettes.set(key, silhouette);
  return { ...drawing, silhouette };
}

/** The same drawing, baked larger. */
export function enlarged(drawing: Shape, factor: number): Shape {
  const { left, right, top, bottom } = drawing;
  const paint = (context: CanvasRenderingContext2D): void => {
    context.scale(factor, factor);
    paintShape(context, drawing);
  };
  const bounds = { left: left * factor, right: right * factor, top: top * factor, bottom: bottom * factor };
  return { ...bounds, steps: [{ path: "", spread: 0, paint }] };
}

export function paintShape(context: CanvasRenderingContext2D, { steps: steps }: Shape): void {
  context.save();
  context.lineJoin = context.lineCap = "round";
  for (const step of steps) step.paint(context, new Path2D(step.path));
  context.restore();
}
