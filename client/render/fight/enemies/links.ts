import type { EnemyLink } from "../../../../shared/protocol/links.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { fraction, mix, TURN } from "../easing.ts";
import type { FigureManager } from "../figure-manager.ts";
import { drawCircle, drawStroke } from "../lines.ts";
import type { RenderScene } from "../scene.ts";
import type { EnemyFigure } from "./enemy-figure.ts";

const TETHER_STROKES = 18;
/** In px. A slack tether arches this far over the pair, clear of a hero who stands between them. */
const ARCH = 70;
const DIAL_RADIUS = 22;

/** Each half has the colour of the era in which its end was born. While one end is down, light runs toward that end. */
function drawTether(scene: RenderScene, from: EnemyFigure, to: EnemyFigure, isTaut: boolean): void {
  const { batch, beat, palette } = scene;
  const arch = isTaut ? 0 : ARCH + 8 * Math.cos(beat * TURN);
  const xAt = (share: number): number => mix(from.x, to.x, share);
  const yAt = (share: number): number => mix(from.chestY, to.chestY, share) - 4 * arch * share * (1 - share);
  for (const isOutline of [true, false]) {
    for (let stroke = 0; stroke < TETHER_STROKES; stroke++) {
      const [start, end] = [stroke / TETHER_STROKES, (stroke + 1) / TETHER_STROKES];
      const { born } = (start < 0.5 ? from : to).view;
      const tint = isOutline ? INK_TINT : born ? palette.era[born].accent : palette.anchor;
      drawStroke(batch, xAt(start), yAt(start), xAt(end), yAt(end), (isTaut ? 5 : 3) + (isOutline ? 3 : 0), tint, 1);
    }
  }
  for (const share of isTaut ? [0, 1, 2].map((bead) => fraction(beat + bead / 3)) : [0.5])
    batch.draw(SHAPES.glint, xAt(share), yAt(share), beat, 0.5, 0.5, palette.anchor, 1);
}

/** The beats that are left, in a ring that closes on each of them, and a pointer over the enemy to hit. */
function drawCountdown(scene: RenderScene, down: EnemyFigure, standing: EnemyFigure, { lastBeat }: EnemyLink): void {
  const { overlay, labels, beat, palette, options } = scene;
  const left = Math.max(0, lastBeat - beat);
  const size = options.signScale;
  const radius = DIAL_RADIUS * size;
  const y = down.headY - radius;
  overlay.draw(SHAPES.disc, down.x, y, 0, radius / UNIT, radius / UNIT, INK_TINT, 0.85);
  drawCircle(overlay, down.x, y, radius * (1 + 0.7 * fraction(left)), 3, palette.anchor, 1 - 0.7 * fraction(left));
  labels.write(String(Math.max(1, Math.ceil(left))), "digit", down.x, y, 1.5 * size, NO_TINT, 1);
  const pointerY = standing.headY - 44 - 12 * fraction(left);
  overlay.draw(SHAPES.pointer, standing.x, pointerY, TURN / 4, 2.2 * size, 2.2 * size, palette.anchor, 1);
}

/** Call this before the figures are drawn, since a tether goes behind them. */
export function drawLinks(scene: RenderScene, figures: FigureManager): void {
  const { links = [], outcome } = scene.frame.view;
  for (const link of outcome ? [] : links) {
    const [first, second] = [figures.enemy(link.firstId), figures.enemy(link.secondId)];
    if (!first || !second || first.fate || second.fate) continue;
    const [from, to] = link.downId === link.firstId ? [second, first] : [first, second];
    drawTether(scene, from, to, link.downId !== 0);
    if (link.downId !== 0) drawCountdown(scene, to, from, link);
  }
}
