import type { Point } from "../../../../shared/protocol/space.ts";
import { SHAPES } from "../art/shapes.ts";
import { fraction, slowDown, TURN } from "../easing.ts";
import type { EnemyFigure } from "../enemies/enemy-figure.ts";
import { particleCount, type RenderScene } from "../scene.ts";

/** An enemy taller than this gathers its attacks at twice the size. In px. */
const LARGE_HEIGHT = 200;

/** Draws light gathering where an attack will leave an enemy. Returns that place, and the size that it has reached. */
export function drawCharge(
  scene: RenderScene,
  { rig, focus, height }: EnemyFigure,
  share: number,
  tint: number,
): Point & { readonly size: number } {
  const [x, y] = [rig.worldX(focus.x), rig.worldY(focus.y)];
  const size = slowDown(share) * (height > LARGE_HEIGHT ? 2 : 1);
  scene.batch.draw(SHAPES.glow, x, y, 0, size * 1.5, size * 1.5, tint, 0.9);
  for (let mote = particleCount(7, scene); mote > 0; mote--) {
    const turn = mote * 2.4;
    const away = size * 52 * (1 - fraction(share * 1.5 + mote / 7));
    const [moteX, moteY] = [x + Math.cos(turn) * away, y + Math.sin(turn) * away];
    scene.batch.draw(SHAPES.spark, moteX, moteY, turn + TURN / 2, size * 0.7, size * 0.7, tint, 1);
  }
  return { x, y, size };
}
