import { box } from "../art/paths.ts";
import { paintShape, part, type DrawStep, type Shape } from "../art/shape.ts";
import { Rig, type RigPart } from "./rig.ts";

/** Ghosts are faint and brief, so they are baked this much smaller than they are drawn. */
export const GHOST_SHRINK = 1.5;

/** Turns a placed sprite into one step of a larger shape. */
function stepOf({ shape, x, y, angle, scaleX: scale }: RigPart): DrawStep {
  const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
  const corners = [shape.left, shape.right].flatMap((u) => [shape.top, shape.bottom].map((v) => [u, v] as const));
  const xs = corners.map(([u, v]) => x + u * cos - v * sin);
  const ys = corners.map(([u, v]) => y + u * sin + v * cos);
  return {
    path: box(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)),
    spread: 0,
    paint(context) {
      context.save();
      context.transform(cos, sin, -sin, cos, x, y);
      paintShape(context, shape);
      context.restore();
    },
  };
}

/**
 * A whole figure as one white shape, for after-images and spawn warnings. Faded part by part, a figure would show every
 * overlap. Only solid parts are taken, unless `hasLights` is set.
 */
export function ghostOf(assemble: (rig: Rig) => void, hasLights = false): Shape {
  const rig = new Rig().begin(0, 0, 1 / GHOST_SHRINK, 1);
  assemble(rig);
  return part(...rig.parts.filter(({ isSolid }) => isSolid || hasLights).map(stepOf)).silhouette;
}
