import type { Strength } from "../../../../shared/protocol/names.ts";
import type { Frame } from "../../../frame.ts";
import { mainHeroOf } from "../../main-hero.ts";
import { mixColours } from "../../palette.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT, NO_TINT, type SpriteBatch } from "../batch.ts";
import { pulse, TURN } from "../easing.ts";
import type { RenderScene } from "../scene.ts";

/** How high the player's hero jumps, in px. A spectator's warnings go by the first hero. */
export const jumpHeightIn = (frame: Frame): number => (mainHeroOf(frame)?.stats ?? frame.rules.hero).jump.height;

/** Whether that hero's feet can get above something this high. */
export const canJump = (top: number, frame: Frame): boolean => top < jumpHeightIn(frame);

/** All danger has one hue. An attack that a weak enemy started is paler, and is also drawn hollow. */
export const dangerTint = (strength: Strength, { palette }: RenderScene): number =>
  strength === "weak" ? mixColours(palette.danger, NO_TINT, 0.55) : palette.danger;

/** Draws two chevrons over something that can be jumped, whose top is at `y`. */
export function drawJumpHint({ batch, beat }: RenderScene, x: number, y: number, alpha: number): void {
  const lift = 10 + 4 * pulse(beat);
  batch.draw(SHAPES.chevron, x, y - lift, -TURN / 4, 0.9, 0.9, NO_TINT, alpha * 0.7);
  batch.draw(SHAPES.chevron, x, y - lift - 8, -TURN / 4, 0.9, 0.9, NO_TINT, alpha);
}

/** A warning's outline is nearly white, because lightness stands out against any hue behind it. */
export const edgeTint = (strength: Strength, scene: RenderScene): number =>
  mixColours(dangerTint(strength, scene), NO_TINT, strength === "weak" ? 0.3 : 0.78);

/** A warning fades over this many ticks once its attack has connected or been cancelled. */
export const FADE_TICKS = 6;

/** In px. */
const DASH = 13;

/** Draws a line with a dark outline from (x, y). */
export function drawLine(
  batch: SpriteBatch,
  x: number,
  y: number,
  angle: number,
  length: number,
  isDashed: boolean,
  tint: number,
  alpha: number,
): void {
  const step = isDashed ? length / Math.ceil(length / DASH) : length;
  const across = (isDashed ? step * 0.6 : step) / UNIT;
  for (let along = 0; along < length - 1; along += step) {
    const fromX = x + Math.cos(angle) * along;
    const fromY = y + Math.sin(angle) * along;
    batch.draw(SHAPES.bar, fromX, fromY, angle, across, 4.6 / UNIT, INK_TINT, alpha);
    batch.draw(SHAPES.bar, fromX, fromY, angle, across, 2.2 / UNIT, tint, alpha);
  }
}
