import { SHAPES } from "../art/shapes.ts";
import { TURN } from "../easing.ts";
import type { HeroFigure } from "../heroes/hero-figure.ts";
import type { RenderScene } from "../scene.ts";

/** The radius of a shield round a hero, in px. */
export const SHELL_RADIUS = 56;
const STACK_RADIUS = 43;
const STACK_PIPS = 10;

/** Draws pips up one side of the beat ring for this share of an ability's stacks. `side` is 1 for left and −1 for right. */
export function drawStacks(
  { batch }: RenderScene,
  { x, groundY }: HeroFigure,
  share: number,
  side: number,
  tint: number,
): void {
  for (let pip = 0; pip < Math.ceil(share * STACK_PIPS); pip++) {
    const angle = TURN / 4 + side * (pip + 0.7) * 0.2;
    const [pipX, pipY] = [x + Math.cos(angle) * STACK_RADIUS, groundY + Math.sin(angle) * STACK_RADIUS];
    batch.draw(SHAPES.thorn, pipX, pipY, angle, 0.7, 0.6, tint, 1);
  }
}
