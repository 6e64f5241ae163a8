import type { Rect } from "../../../shared/protocol/space.ts";
import { isLane } from "../../../shared/space/terrain.ts";
import { SHAPES, UNIT } from "./art/shapes.ts";
import type { SpriteBatch } from "./batch.ts";
import { TURN } from "./easing.ts";
import type { RenderScene } from "./scene.ts";

/**
 * Whether the run has the top view. There the ground is seen from above, so a circle on it is a circle in the picture.
 */
export const isPlane = ({ frame }: RenderScene): boolean => !isLane(frame.view.terrain);

/** How far a place on the ground is outside the terrain, in px. A lane's floors are at any y, so it has only ends. */
export function distancePast({ left, right, top, bottom }: Rect, x: number, y: number): number {
  const across = Math.max(left - x, x - right);
  return top === bottom ? across : Math.max(across, top - y, y - bottom);
}

const STRIP_WIDTH = SHAPES.strip.bottom - SHAPES.strip.top;
/** A longer stroke is made of a bar, whose ends do not blur as it is stretched. In px. */
const LONGEST_STRIP = 40;

export function drawStroke(
  batch: SpriteBatch,
  x: number,
  y: number,
  toX: number,
  toY: number,
  width: number,
  tint: number,
  alpha: number,
): void {
  const length = Math.hypot(toX - x, toY - y);
  const angle = Math.atan2(toY - y, toX - x);
  if (length > LONGEST_STRIP) batch.draw(SHAPES.bar, x, y, angle, length / UNIT, width / UNIT, tint, alpha);
  else batch.draw(SHAPES.strip, x, y, angle, length / SHAPES.strip.right, width / STRIP_WIDTH, tint, alpha);
}

/** Draws a circle as strokes, so that its empty middle costs nothing. `solidity` under 1 makes it dashed. */
export function drawCircle(
  batch: SpriteBatch,
  x: number,
  y: number,
  radius: number,
  width: number,
  tint: number,
  alpha: number,
  solidity = 1,
): void {
  const strokes = radius > 200 ? 56 : radius > 60 ? 36 : 20;
  for (let stroke = 0; stroke < strokes && alpha > 0; stroke++) {
    const [from, to] = [(stroke / strokes) * TURN, ((stroke + solidity) / strokes) * TURN];
    const [fromX, fromY] = [x + Math.cos(from) * radius, y + Math.sin(from) * radius];
    drawStroke(batch, fromX, fromY, x + Math.cos(to) * radius, y + Math.sin(to) * radius, width, tint, alpha);
  }
}
